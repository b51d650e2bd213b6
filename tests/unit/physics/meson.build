physics_support = static_library('physics_support', 'bench.c', 'chaos.c', 'reference.c', 'scene.c',
  dependencies: test_support)

physics_suites = [
  'arguments',
  'body',
  'brute_force',
  'continuous',
  'events',
  'force_field',
  'handles',
  'joint',
  'memory',
  'motion',
  'query',
  'rewind',
  'rope',
  'same_bits',
  'shape',
  'soak',
  'stacking',
  'tangle',
  'tether',
  'world',
  'wrapping',
]

foreach suite : physics_suites
  program = executable('test_physics_' + suite, 'test_' + suite + '.c',
    link_with: physics_support,
    dependencies: [test_support, dependency('threads')])
  test(suite, program, suite: ['unit', 'physics'], timeout: 300)
endforeach
