# 'name' is the program in name.c. It links the core alone, and passes by exiting with 0.
examples = [
  'clear_field',
  'commentator',
  'dice_party',
  'detour',
  'herd',
  'hands',
  'invaders',
  'minefield',
  'new_ability',
  'night_swing',
  'parkour',
  'patrol',
  'rammer',
  'rewind',
  'rockets',
  'salvage_run',
  'sentry',
  'sync_test',
  'tether',
  'sumo',
  'tug',
]

foreach example : examples
  program = executable('example_' + example, example + '.c', dependencies: scrapcore_dep)
  test(example, program, suite: 'examples')
endforeach

test('excerpts', find_program('python3'), args: files('check_excerpts.py', '../../README.md', '../tutorial.md'),
  suite: 'examples')

if scrapcore_files_dep.found()
  program = executable('example_greeting', 'greeting.c', dependencies: scrapcore_files_dep)
  test('greeting', program, args: [files('greeting.csv'), 'zh_CN.UTF-8'], suite: 'examples')
  program = executable('example_voice_over', 'voice_over.c', dependencies: scrapcore_files_dep)
  test('voice_over', program, args: [files('voice_over.csv'), meson.current_build_dir() / 'voice_over.ini'],
    suite: 'examples')
endif

if scrapcore_enet_dep.found() and cc.has_header('threads.h')
  program = executable('example_sumo_online', 'sumo_online.c', dependencies: scrapcore_enet_dep)
  test('sumo_online', find_program('../../tests/games/test_sumo_online.py'), args: program, env: loopback_env,
    suite: 'examples')
endif
