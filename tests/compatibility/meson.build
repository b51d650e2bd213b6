# Each release that changes a stored format adds a folder. No file in an earlier one may change.
releases = ['1.0']

if scrapcore_files_dep.found()
  test('data_files', executable('test_data_files', 'test_data_files.c', dependencies: [test_support, hell_levels_dep]),
    workdir: meson.current_source_dir(), suite: 'compatibility')
endif

foreach game, program : game_programs
  folders = []
  foreach release : releases
    folders += meson.current_source_dir() / release / game
  endforeach
  test('stored_' + game, find_program('test_stored.py'), args: [program, folders], suite: 'compatibility',
    timeout: 120)
endforeach
