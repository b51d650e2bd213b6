if not scrapcore_files_dep.found()
  subdir_done()
endif

sauth_files_lib = static_library('sauthvia_files', 'load.c', 'points.c', 'save.c',
  dependencies: [sauth_rules_dep, scrapcore_files_dep],
  build_by_default: false,
)
sauth_files_dep = declare_dependency(link_with: sauth_files_lib, dependencies: [sauth_rules_dep, scrapcore_files_dep])

# `ninja sauthvia-builtin` writes rules/builtin.c again from the data files.
sauth_data = meson.current_source_dir() / '../assets/data'
sauth_bake = executable('sauthvia_bake', 'bake.c', dependencies: sauth_files_dep, build_by_default: false)
run_target('sauthvia-builtin', command: [sauth_bake, sauth_data, meson.current_source_dir() / '../rules/builtin.c'])
