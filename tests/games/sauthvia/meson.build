foreach name : ['cards', 'play', 'runs']
  program = executable('test_sauthvia_' + name, 'test_' + name + '.c', dependencies: [test_support, sauth_rules_dep])
  test(name, program, suite: ['games', 'sauthvia'], timeout: 600)
endforeach

if scrapcore_files_dep.found()
  program = executable('test_sauthvia_data', 'test_data.c',
    c_args: ['-DSHIPPED="@0@"'.format(sauth_data), '-DSCRATCH="@0@"'.format(meson.current_build_dir() / 'data')],
    dependencies: [test_support, sauth_files_dep])
  test('data', program, suite: ['games', 'sauthvia'])
endif
