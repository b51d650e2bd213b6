demo_includes = include_directories('.')
installed_assets = get_option('datadir') / 'scrapcore'

game_programs = {}
kit_dep = dependency('', required: false)
sdl2 = dependency('sdl2', version: '>=2.0.18', required: get_option('demos'), include_type: 'system')
sdl2_ttf = dependency('SDL2_ttf', version: '>=2.0.18', required: get_option('demos'), include_type: 'system')
fontconfig = dependency('fontconfig', required: get_option('demos'), include_type: 'system')
stb = dependency('stb', required: get_option('demos'), include_type: 'system')
if get_option('demos').require(sdl2.found() and sdl2_ttf.found() and fontconfig.found() and stb.found()
    and scrapcore_files_dep.found() and scrapcore_enet_dep.found(),
    error_message: 'the demos need the adapters').disabled()
  subdir_done()
endif
kit_needs = [scrapcore_dep, scrapcore_enet_dep, scrapcore_files_dep, sdl2, sdl2_ttf, fontconfig, stb]
subdir('kit')
subdir('chooser')

# Each folder builds a program named scrapcore-FOLDER.
foreach game : ['slingshottr', 'sauthvia', 'numbrawler', 'spacesmack'] + (kit_gl_dep.found() ? ['hellrot'] : [])
  subdir(game)
  install_subdir(game / 'assets', install_dir: installed_assets / game, strip_directory: true,
    exclude_directories: 'source', exclude_files: 'README.md')
endforeach
