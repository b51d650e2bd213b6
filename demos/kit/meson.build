# Installed, a program finds its assets and libraries from its own folder, so the prefix can move.
up_from_programs = ''
foreach part : get_option('bindir').split('/')
  up_from_programs += '../'
endforeach

kit_library = static_library('kit',
  files(
    'common.c',
    'draw/canvas.c',
    'draw/font.c',
    'draw/glyphs.c',
    'draw/language.c',
    'draw/particles.c',
    'draw/raster.c',
    'draw/shapes.c',
    'draw/sprite_files.c',
    'draw/sprites.c',
    'draw/system_font.c',
    'draw/text.c',
    'input/actions.c',
    'input/bindings.c',
    'input/commands.c',
    'input/controls.c',
    'input/pads.c',
    'input/seats.c',
    'online/connection.c',
    'online/form.c',
    'online/peers.c',
    'options.c',
    'run/languages.c',
    'run/logs.c',
    'run/loop.c',
    'run/main.c',
    'run/pages.c',
    'run/runs.c',
    'run/stored.c',
    'run/ticks.c',
    'screens/ending.c',
    'screens/labels.c',
    'screens/reactions.c',
    'screens/title.c',
    'sound/capture.c',
    'sound/clips.c',
    'sound/mixer.c',
    'sound/music.c',
    'sound/voices.c',
    'ui/frame.c',
    'ui/menu.c',
    'ui/menu_drawing.c',
    'ui/overlays.c',
    'ui/rows.c',
    'window.c',
  ),
  c_args: [
    '-DKIT_INSTALLED_ASSETS="@0@"'.format(up_from_programs + installed_assets),
    '-DKIT_SOURCE_FOLDER="@0@"'.format(meson.project_source_root() / 'demos'),
  ],
  include_directories: demo_includes,
  dependencies: kit_needs,
)

kit_dep = declare_dependency(
  link_with: kit_library,
  link_args: cc.get_supported_link_arguments('-Wl,-rpath,$ORIGIN/' + up_from_programs + get_option('libdir')),
  include_directories: demo_includes,
  dependencies: kit_needs,
)
subdir('gl')
