subdir('scenario')
if not cmocka.found()
  subdir_done()
endif

# 'name' is the suite in test_name.c.
abuse_suites = {
  'corners': test_support,
  'memory': [test_support, scenario_dep],
  'rewind': [test_support, scenario_dep],
  'threads': [test_support, scenario_dep, dependency('threads')],
}
if scrapcore_files_dep.found()
  scratch_dep = declare_dependency(link_with: fuzz_support, include_directories: include_directories('../fuzz'))
  subdir('calls')
  abuse_suites += {
    'calls': calls_dep,
    'def_forms': calls_dep,
    'file_memory': [test_support, scrapcore_files_dep, scratch_dep],
  }
endif

foreach name, needs : abuse_suites
  test(name, executable('test_abuse_' + name, 'test_' + name + '.c', dependencies: needs), suite: 'abuse', timeout: 300)
endforeach
