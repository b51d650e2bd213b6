if scrapcore_files_dep.found()
  files_support = static_library('files_support', 'files_support.c',
    c_args: '-D_XOPEN_SOURCE=700', dependencies: [test_support, scrapcore_files_dep])
  foreach name : ['saving', 'script_file', 'settings_file', 'string_file', 'table_file']
    program = executable('test_adapters_' + name, 'test_' + name + '.c', c_args: '-D_XOPEN_SOURCE=700',
      link_with: files_support, dependencies: [test_support, scrapcore_files_dep])
    test(name, program, suite: ['unit', 'adapters'], timeout: 300)
  endforeach
endif
