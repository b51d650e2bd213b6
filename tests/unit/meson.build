test_support = declare_dependency(
  link_with: static_library('test_support', 'support/support.c', dependencies: [scrapcore_dep, cmocka]),
  include_directories: include_directories('support'),
  dependencies: [scrapcore_dep, cmocka],
)

# 'folder/name' is the suite in folder/test_name.c.
unit_suites = [
  'ai/attacks',
  'ai/behaviours',
  'ai/behaviours3d',
  'ai/crowd',
  'ai/follower',
  'ai/formation',
  'ai/grid',
  'ai/path',
  'ai/perception',
  'ai/spline',
  'ai/steer',
  'base/cue',
  'base/fsm',
  'base/math2d',
  'base/math3d',
  'base/noise',
  'base/random',
  'base/sim',
  'base/snapshot',
  'base/state',
  'base/sync_test',
  'base/timer',
  'motion/character',
  'motion/crush',
  'motion/grapple',
  'motion/hands',
  'motion/hands_spread',
  'motion/movement',
  'motion/rig',
  'motion/scene',
  'motion/terrain',
  'rules/abilities',
  'rules/contest',
  'rules/director',
  'rules/growth',
  'rules/health',
  'rules/progress',
  'rules/projectiles',
  'rules/ranks',
  'rules/salvage',
  'rules/sectors',
  'rules/shop',
  'rules/specials',
  'rules/stats',
  'rules/waves',
  'rules/world_damage',
  'net/input_log',
  'show/announcer',
  'show/announcer_state',
  'show/camera',
  'show/playlist',
  'show/shake',
  'show/string_table',
]

foreach suite : unit_suites
  parts = suite.split('/')
  program = executable('test_' + suite.underscorify(), parts[0] / 'test_' + parts[1] + '.c',
    dependencies: test_support)
  test(parts[1], program, suite: ['unit', parts[0]], timeout: 300)
endforeach

subdir('adapters')
subdir('physics')
subdir('net')
