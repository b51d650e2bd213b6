chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: get_option('benchmark'))
if not chipmunk.found()
  subdir_done()
endif

# Clocks and statistics, for the programs in the folders below too.
bench_support_args = ['-D_POSIX_C_SOURCE=200809L']
if cc.has_function('mallinfo2', prefix: '#include <malloc.h>')
  bench_support_args += '-DHAVE_MALLINFO2'
endif
bench_support = declare_dependency(
  link_with: static_library('bench_support', 'support.c', c_args: bench_support_args),
  include_directories: include_directories('.'),
  compile_args: bench_support_args,
  dependencies: scrapcore_dep,
)

box2d_prefix = get_option('box2d_prefix')
box2d_folders = []
box2d_args = []
if box2d_prefix != ''
  multiarch = 'lib' / host_machine.cpu_family() + '-linux-gnu'
  box2d_folders = [box2d_prefix / 'lib', box2d_prefix / 'lib64', box2d_prefix / multiarch]
  # Naming /usr/include again would change the order of the compiler's own folders.
  box2d_args = box2d_prefix == '/usr' ? [] : ['-isystem' + box2d_prefix / 'include']
endif
box2d_library = cc.find_library('box2d', dirs: box2d_folders, required: false)

# Snapshots came with Box2D 3.2.
box2d = []
if box2d_library.found() and cc.has_header_symbol('box2d/box2d.h', 'b2World_Snapshot', args: box2d_args)
  box2d = declare_dependency(
    sources: 'engine_box2d.c',
    compile_args: box2d_args + '-DHAVE_BOX2D',
    dependencies: box2d_library,
  )
endif

bench_physics = executable('bench-physics',
  'engine_chipmunk.c',
  'engine_scrapcore.c',
  'figures.c',
  'main.c',
  'measure.c',
  'measure_rollback.c',
  'quality.c',
  'report.c',
  'scene.c',
  'scenes_bodies.c',
  'scenes_ropes.c',
  'scenes_worlds.c',
  'trials.c',
  'workers.c',
  dependencies: [bench_support, box2d, chipmunk, dependency('threads')],
)
test('scenes', bench_physics, args: '--check', suite: 'bench')

# A folder NAME here builds the program bench-NAME, which `run NAME` starts.
subdir('character')
subdir('crowd')
subdir('followers')
subdir('net')
subdir('party')
subdir('paths')
