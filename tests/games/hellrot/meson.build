hellrot_suites = {'play': hell_rules_dep, 'runs': hell_rules_dep}
if scrapcore_files_dep.found()
  hellrot_suites += {'levels': hell_levels_dep}
endif

foreach name, needs : hellrot_suites
  program = executable('test_hellrot_' + name, 'test_' + name + '.c', dependencies: [needs, test_support],
    c_args: '-DLEVEL_FOLDER="@0@"'.format(meson.project_source_root() / 'demos/hellrot/assets/levels'))
  test(name, program, suite: ['games', 'hellrot'], timeout: 600)
endforeach
