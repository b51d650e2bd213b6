hell_built_in_levels = custom_target('hellrot_levels',
  input: files(
    '../assets/levels/tutorial-1.csv',
    '../assets/levels/tutorial-2.csv',
    '../assets/levels/tutorial-3.csv',
    '../assets/levels/arena-1.csv',
    '../assets/levels/arena-2.csv',
  ),
  output: 'built_in_levels.c',
  command: [find_program('embed_levels.py'), '@OUTPUT@', '@INPUT@'],
)

hell_includes = include_directories('../..', '..')
hell_rules_dep = declare_dependency(
  link_with: static_library('hellrot_rules',
    hell_built_in_levels,
    '../bot.c',
    'arena.c',
    'course.c',
    'enemies.c',
    'game.c',
    'level.c',
    'player.c',
    'rail.c',
    'shots.c',
    'stage.c',
    dependencies: scrapcore_dep,
    include_directories: hell_includes,
    build_by_default: false,
  ),
  dependencies: scrapcore_dep,
  include_directories: hell_includes,
)

if scrapcore_files_dep.found()
  hell_levels_dep = declare_dependency(
    link_with: static_library('hellrot_level_file', '../level_file.c',
      dependencies: [hell_rules_dep, scrapcore_files_dep], build_by_default: false),
    dependencies: [hell_rules_dep, scrapcore_files_dep],
  )
endif
