# The rules and the bot link the core alone, so they are built wherever it is.
numb_includes = include_directories('../..', '..')
numb_rules_lib = static_library('numbrawler_rules',
  files(
    '../bot.c',
    'content.c',
    'enemies.c',
    'field.c',
    'game.c',
    'high_ranks.c',
    'hint.c',
    'hook.c',
    'kit_rules.c',
    'low_ranks.c',
    'pem.c',
    'shots.c',
    'spawns.c',
    'throws.c',
  ),
  include_directories: numb_includes,
  dependencies: scrapcore_dep,
  build_by_default: false,
)
numb_rules_dep = declare_dependency(
  link_with: numb_rules_lib,
  include_directories: numb_includes,
  dependencies: scrapcore_dep,
)
