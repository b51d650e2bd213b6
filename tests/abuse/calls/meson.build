by_hand = files('by_hand.c', 'callbacks.c', 'episode.c', 'samples.c')
callers = custom_target('callers',
  output: ['callers.c', 'callers.h'],
  depfile: 'callers.d',
  depend_files: files('api.py', 'buffers.py'),
  command: [find_program('python3'), '-B', files('generate.py'), meson.project_source_root() / 'include/scrapcore',
    '@OUTPUT0@', '@OUTPUT1@', '@DEPFILE@', by_hand],
)

calls_needs = [test_support, scenario_dep, scrapcore_files_dep, scratch_dep]
calls_dep = declare_dependency(
  link_with: static_library('calls', callers, by_hand, 'call.c', 'inside.c', 'objects.c', 'pointers.c', 'values.c',
    include_directories: private_includes, dependencies: calls_needs),
  sources: callers[1],
  include_directories: include_directories('.'),
  dependencies: calls_needs,
)
