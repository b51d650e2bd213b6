hellrot_view_needs = [kit_gl_dep, hell_levels_dep]
hellrot_view_lib = static_library('hellrot_view',
  files(
    'view/cues.c',
    'view/display.c',
    'view/enemies.c',
    'view/fixtures.c',
    'view/frame.c',
    'view/hands.c',
    'view/hud.c',
    'view/mesh.c',
    'view/models.c',
    'view/motes.c',
    'view/ornaments.c',
    'view/poise.c',
    'view/program.c',
    'view/renderer.c',
    'view/rigs.c',
    'view/scenery.c',
    'view/settings.c',
    'view/shaders.c',
    'view/signs.c',
    'view/soundscape.c',
    'view/title.c',
    'view/vr.c',
    'view/weather.c',
  ),
  dependencies: hellrot_view_needs,
)
hellrot_view_dep = declare_dependency(link_with: hellrot_view_lib, dependencies: hellrot_view_needs)

hellrot_program = executable('scrapcore-hellrot', 'main.c', dependencies: hellrot_view_dep, install: true)
game_programs += {game: hellrot_program}
