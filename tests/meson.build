cmocka = dependency('cmocka', required: get_option('tests'))
if cmocka.found()
  loopback_env = {'PYTHONPATH': meson.current_source_dir() / 'games', 'PYTHONDONTWRITEBYTECODE': '1'}
  subdir('unit')
  subdir('compatibility')
  subdir('fuzz')
  subdir('games/hellrot')
  subdir('games/numbrawler')
  subdir('games/sauthvia')
  subdir('games/slingshottr')
  subdir('games/spacesmack')
  if kit_dep.found()
    subdir('kit')
    if kit_gl_dep.found()
      subdir('games/hellrot_view')
    endif
    subdir('games/sauthvia_view')
    subdir('games/slingshottr_view')
    subdir('games/spacesmack_view')
    subdir('games/numbrawler_view')
  endif
endif

subdir('abuse')
subdir('determinism')

if not get_option('benchmark').disabled()
  subdir('bench')
endif
