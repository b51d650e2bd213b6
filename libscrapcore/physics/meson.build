core_sources += files(
  'body.c',
  'body_motion.c',
  'broad_phase.c',
  'contacts.c',
  'draw.c',
  'force_field.c',
  'geometry.c',
  'hull.c',
  'index.c',
  'isa.c',
  'joint.c',
  'joint_solver.c',
  'link.c',
  'pack.c',
  'parallel.c',
  'query.c',
  'restraint.c',
  'room.c',
  'rope.c',
  'save.c',
  'seams.c',
  'shape.c',
  'sleep.c',
  'solver.c',
  'sort.c',
  'step.c',
  'tether.c',
  'tether_factors.c',
  'tether_load.c',
  'tether_plan.c',
  'tether_special.c',
  'tether_step.c',
  'world.c',
  'wrap.c',
)

kernel_sources = files(
  'kernels/collide.c',
  'kernels/contact.c',
  'kernels/motion.c',
  'kernels/pairs.c',
  'kernels/rows.c',
  'kernels/search.c',
  'kernels/sift.c',
  'kernels/table.c',
  'kernels/tether.c',
  'kernels/tether_lanes.c',
  'kernels/touch.c',
)

# The kernels are built once for each instruction set, and isa.c chooses among them at run time.
instruction_sets = {'PLAIN': []}
if host_machine.cpu_family() == 'x86_64'
  instruction_sets += {'SSE2': []}
  if cc.has_argument('-mavx2')
    instruction_sets += {'AVX2': ['-mavx2']}
  endif
elif host_machine.cpu_family() == 'aarch64'
  instruction_sets += {'NEON': []}
endif

foreach name, flags : instruction_sets
  core_args += '-DSC_HAS_' + name
  kernels = static_library('kernels_' + name.to_lower(), kernel_sources,
    c_args: core_args + flags + ['-DSC_ISA_' + name],
    include_directories: [public_includes, private_includes],
    gnu_symbol_visibility: 'hidden',
    pic: true,
  )
  core_objects += kernels.extract_all_objects(recursive: false)
endforeach
