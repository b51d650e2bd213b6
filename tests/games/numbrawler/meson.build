numb_table = declare_dependency(
  link_with: static_library('numbrawler_table', 'table.c', dependencies: [test_support, numb_rules_dep]),
  include_directories: include_directories('.'),
  dependencies: [test_support, numb_rules_dep],
)

foreach name : ['enemies', 'runs', 'throws']
  program = executable('test_numbrawler_' + name, 'test_' + name + '.c', dependencies: numb_table)
  test(name, program, suite: ['games', 'numbrawler'], timeout: 600)
endforeach
