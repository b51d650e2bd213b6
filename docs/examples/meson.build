# 'name' is the program in name.c. It links the core alone, and passes by exiting with 0.
examples = [
  'rammer',
]

foreach example : examples
  program = executable('example_' + example, example + '.c', dependencies: scrapcore_dep)
  test(example, program, suite: 'examples')
endforeach
