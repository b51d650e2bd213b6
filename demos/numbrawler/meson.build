tide_view_lib = static_library('numbrawler_view',
  files(
    'view/aim.c',
    'view/cast.c',
    'view/coach.c',
    'view/controls.c',
    'view/creatures.c',
    'view/cues.c',
    'view/hero.c',
    'view/hud.c',
    'view/pool.c',
    'view/stage.c',
    'view/title.c',
    'view/view.c',
    'view/wakes.c',
    'view/warnings.c',
  ),
  dependencies: [kit_dep, numb_rules_dep],
)
tide_view_dep = declare_dependency(link_with: tide_view_lib, dependencies: [kit_dep, numb_rules_dep])

tide_program = executable('scrapcore-numbrawler', 'main.c', dependencies: tide_view_dep, install: true)
