sauth_view_needs = [kit_dep, sauth_files_dep]
sauth_view_lib = static_library('sauthvia_view',
  files(
    'view/creatures.c',
    'view/cues.c',
    'view/draft.c',
    'view/editor.c',
    'view/editor_drawing.c',
    'view/hud.c',
    'view/land.c',
    'view/program.c',
    'view/shots.c',
    'view/stage.c',
    'view/title.c',
    'view/trails.c',
  ),
  dependencies: sauth_view_needs,
)
sauth_view_dep = declare_dependency(link_with: sauth_view_lib, dependencies: sauth_view_needs)

sauth_program = executable('scrapcore-sauthvia', 'main.c', dependencies: sauth_view_dep, install: true)
game_programs += {game: sauth_program}
