smack_view_lib = static_library('spacesmack_view',
  files(
    'view/achievements.c',
    'view/actors.c',
    'view/card.c',
    'view/choices.c',
    'view/controls.c',
    'view/cues.c',
    'view/hud.c',
    'view/lobby.c',
    'view/paint.c',
    'view/program.c',
    'view/room.c',
    'view/spots.c',
    'view/standings.c',
    'view/title.c',
  ),
  dependencies: [kit_dep, smack_rules_dep],
)
smack_view_dep = declare_dependency(link_with: smack_view_lib, dependencies: [kit_dep, smack_rules_dep])

smack_program = executable('scrapcore-spacesmack', 'main.c', dependencies: smack_view_dep, install: true)
game_programs += {game: smack_program}
