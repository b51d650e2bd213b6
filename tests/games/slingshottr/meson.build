sling_table = declare_dependency(
  link_with: static_library('slingshottr_table', 'table.c', dependencies: [test_support, sling_rules_dep]),
  include_directories: include_directories('.'),
  dependencies: [test_support, sling_rules_dep],
)

foreach name : ['clara', 'enemies', 'events', 'flight', 'runs', 'sectors', 'shop']
  program = executable('test_slingshottr_' + name, 'test_' + name + '.c', dependencies: sling_table)
  test(name, program, suite: ['games', 'slingshottr'], timeout: 600)
endforeach

if scrapcore_files_dep.found()
  program = executable('test_slingshottr_script', 'test_script.c',
    c_args: '-DCLARA_FOLDER="@0@"'.format(meson.project_source_root() / 'demos/slingshottr/assets/clara'),
    dependencies: [sling_table, scrapcore_files_dep])
  test('script', program, suite: ['games', 'slingshottr'])
endif

program = executable('test_slingshottr_online', 'test_online.c', '../../bench/net/crew.c', '../../bench/net/measures.c',
  include_directories: include_directories('../../bench/net'), dependencies: [test_support, sling_netplay_dep])
test('online', program, suite: ['games', 'slingshottr'], timeout: 900)

if kit_dep.found()
  test('processes', find_program('test_processes.py'), args: sling_program, suite: ['games', 'slingshottr'],
    env: loopback_env, is_parallel: false, timeout: 600)
endif
