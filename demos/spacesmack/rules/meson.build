# The rules and the bot link the core alone, so they are built wherever it is.
smack_includes = include_directories('../..', '..')
smack_rules_lib = static_library('spacesmack_rules',
  files(
    '../bot.c',
    'bomb_brawl.c',
    'bridge_blitz.c',
    'game.c',
    'kit_rules.c',
    'leak_patrol.c',
    'party.c',
    'players.c',
    'room.c',
    'scenes.c',
    'sight.c',
    'star_haul.c',
    'things.c',
    'tower_tumble.c',
  ),
  include_directories: smack_includes,
  dependencies: scrapcore_dep,
  build_by_default: false,
)
smack_rules_dep = declare_dependency(
  link_with: smack_rules_lib,
  include_directories: smack_includes,
  dependencies: scrapcore_dep,
)
