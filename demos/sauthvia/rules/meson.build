# The rules and the bot link the core alone, so they are built wherever it is.
sauth_includes = include_directories('../..', '..')
sauth_rules_lib = static_library('sauthvia_rules',
  files(
    '../bot.c',
    'builtin.c',
    'cards.c',
    'content_stream.c',
    'damage.c',
    'enemies.c',
    'game.c',
    'kit_rules.c',
    'levels.c',
    'dragon.c',
    'shots.c',
    'spawns.c',
    'splines.c',
  ),
  include_directories: sauth_includes,
  dependencies: scrapcore_dep,
  build_by_default: false,
)
sauth_rules_dep = declare_dependency(
  link_with: sauth_rules_lib,
  include_directories: sauth_includes,
  dependencies: scrapcore_dep,
)
