project('scrapcore', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=0.61.0',
  default_options: ['c_std=c17', 'warning_level=3', 'buildtype=release', 'default_library=both'],
)

cc = meson.get_compiler('c')

# Fused multiply-adds round differently, so they are off here and in every program that links us.
determinism_args = cc.get_supported_arguments('-ffp-contract=off')
add_project_arguments(determinism_args, language: 'c')
add_project_arguments(cc.get_supported_arguments(
  '-Wcast-qual',
  '-Wconversion',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
), language: 'c')

public_includes = include_directories('include')
install_subdir('include/scrapcore', install_dir: get_option('includedir'))

subdir('libscrapcore')

# A project that takes this one as a wrap gets the libraries alone.
if meson.is_subproject()
  subdir_done()
endif

subdir('demos/hellrot/rules')
subdir('demos/numbrawler/rules')
subdir('demos/sauthvia/rules')
subdir('demos/sauthvia/files')
subdir('demos/slingshottr/rules')
subdir('demos/slingshottr/online')
subdir('demos/spacesmack/rules')
subdir('demos')
subdir('tests')
if cmocka.found()
  subdir('docs/examples')
endif
