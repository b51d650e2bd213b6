# The rules and the bot link the core alone, so they are built wherever it is.
sling_includes = include_directories('../..', '..')
sling_rules_lib = static_library('slingshottr_rules',
  files(
    '../bot.c',
    'actors.c',
    'bodies.c',
    'content.c',
    'damage.c',
    'decor.c',
    'events.c',
    'game.c',
    'kit_rules.c',
    'move.c',
    'players.c',
    'profile.c',
    'ropes.c',
    'salvage.c',
    'scenery.c',
    'scenes.c',
    'sector.c',
    'sight.c',
    'spawns.c',
    'weapons.c',
  ),
  include_directories: sling_includes,
  dependencies: scrapcore_dep,
  build_by_default: false,
)
sling_rules_dep = declare_dependency(
  link_with: sling_rules_lib,
  include_directories: sling_includes,
  dependencies: scrapcore_dep,
)
