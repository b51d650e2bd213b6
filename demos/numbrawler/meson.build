brawl_view_lib = static_library('numbrawler_view',
  files(
    'view/aim.c',
    'view/arena.c',
    'view/cast.c',
    'view/coach.c',
    'view/controls.c',
    'view/creatures.c',
    'view/cues.c',
    'view/hero.c',
    'view/hud.c',
    'view/stage.c',
    'view/title.c',
    'view/trails.c',
    'view/view.c',
    'view/warnings.c',
  ),
  dependencies: [kit_dep, numb_rules_dep],
)
brawl_view_dep = declare_dependency(link_with: brawl_view_lib, dependencies: [kit_dep, numb_rules_dep])

brawl_program = executable('scrapcore-numbrawler', 'main.c', dependencies: brawl_view_dep, install: true)
game_programs += {game: brawl_program}
