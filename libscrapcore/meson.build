libm = cc.find_library('m', required: false)
private_includes = include_directories('.')

core_args = ['-DSC_VERSION="@0@"'.format(meson.project_version())]
core_args += cc.get_supported_arguments('-fno-math-errno', '-fno-semantic-interposition')
# gcc would clear small structs with an x86 string instruction that takes longer to start than to run.
core_args += cc.get_supported_arguments('-mmemset-strategy=vector_loop:256:noalign,libcall:-1:noalign')
if get_option('default_library') != 'static'
  core_args += '-DSCRAP_BUILD_SHARED'
endif

# Each folder adds its files.
core_sources = []
core_objects = []
subdir('ai')
subdir('base')
subdir('motion')
subdir('physics')
subdir('rules')
subdir('show')
subdir('net')

subdir('packaging')

libscrapcore = library('scrapcore', core_sources,
  objects: core_objects,
  c_args: core_args,
  include_directories: [public_includes, private_includes],
  dependencies: libm,
  gnu_symbol_visibility: 'hidden',
  link_args: export_args,
  link_depends: exports_map,
  version: meson.project_version(),
  install: true,
)

scrapcore_dep = declare_dependency(
  link_with: libscrapcore,
  include_directories: public_includes,
  compile_args: determinism_args,
  dependencies: libm,
)
meson.override_dependency('scrapcore', scrapcore_dep)

pkgconfig = import('pkgconfig')
pkgconfig.generate(libscrapcore,
  description: 'Deterministic game systems: physics, tethers, rules and netcode',
  extra_cflags: determinism_args,
)

subdir('adapters/enet')
subdir('adapters/files')
