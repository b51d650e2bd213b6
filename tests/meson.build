cmocka = dependency('cmocka', required: get_option('tests'))
if cmocka.found()
  subdir('unit')
endif

if not get_option('benchmark').disabled()
  subdir('bench')
endif
