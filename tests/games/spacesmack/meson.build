smack_table = declare_dependency(
  link_with: static_library('spacesmack_table', 'table.c', dependencies: [test_support, smack_rules_dep]),
  dependencies: [test_support, smack_rules_dep],
)

foreach name : ['minigames', 'online', 'party']
  program = executable('test_spacesmack_' + name, 'test_' + name + '.c', dependencies: smack_table)
  test(name, program, suite: ['games', 'spacesmack'], timeout: 600)
endforeach

# It plays in real time and mostly sleeps, so it starts first and the rest run beside it.
if kit_dep.found()
  test('processes', find_program('test_processes.py'), args: smack_program, suite: ['games', 'spacesmack'],
    env: loopback_env, priority: 100, timeout: 900)
endif
