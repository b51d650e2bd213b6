# The rules and the bot link the core alone, so they are built wherever it is.
wick_includes = include_directories('../..', '..')
wick_rules_lib = static_library('sauthvia_rules',
  files(
    '../bot.c',
    'builtin.c',
    'cards.c',
    'damage.c',
    'enemies.c',
    'game.c',
    'kit_rules.c',
    'levels.c',
    'moth.c',
    'shots.c',
    'spawns.c',
    'splines.c',
  ),
  include_directories: wick_includes,
  dependencies: scrapcore_dep,
  build_by_default: false,
)
wick_rules_dep = declare_dependency(
  link_with: wick_rules_lib,
  include_directories: wick_includes,
  dependencies: scrapcore_dep,
)
