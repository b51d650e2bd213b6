if not scrapcore_files_dep.found()
  subdir_done()
endif

wick_files_lib = static_library('sauthvia_files', 'load.c', 'points.c', 'save.c',
  dependencies: [wick_rules_dep, scrapcore_files_dep],
  build_by_default: false,
)
wick_files_dep = declare_dependency(link_with: wick_files_lib, dependencies: [wick_rules_dep, scrapcore_files_dep])

# `ninja sauthvia-builtin` writes rules/builtin.c again from the data files.
wick_data = meson.current_source_dir() / '../assets/data'
wick_bake = executable('sauthvia_bake', 'bake.c', dependencies: wick_files_dep, build_by_default: false)
run_target('sauthvia-builtin', command: [wick_bake, wick_data, meson.current_source_dir() / '../rules/builtin.c'])
