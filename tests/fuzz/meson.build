fuzz_support = static_library('fuzz_support', 'edits.c', 'scratch.c', c_args: '-D_XOPEN_SOURCE=700',
  dependencies: net_party)
fuzz_main = declare_dependency(link_args: '-fsanitize=fuzzer')
if not get_option('fuzzers')
  fuzz_main = declare_dependency(link_with: static_library('fuzz_replay', 'replay.c', dependencies: scrapcore_dep))
endif

# 'name' is the target in fuzz_name.c, whose corpus is corpus/name.
fuzz_targets = {'input_log': scrapcore_dep, 'packets': net_party, 'rollback': net_party}
if scrapcore_files_dep.found()
  foreach name : ['script', 'settings', 'strings', 'table']
    fuzz_targets += {name: scrapcore_files_dep}
  endforeach
  fuzz_targets += {'hellrot_level': hell_levels_dep, 'sauthvia_data': sauth_files_dep,
    'sauthvia_log': sauth_files_dep}
endif

foreach name, needs : fuzz_targets
  program = executable('fuzz_' + name, 'fuzz_' + name + '.c', link_with: fuzz_support,
    dependencies: [needs, fuzz_main])
  test(name, program, args: meson.current_source_dir() / 'corpus' / name / '*', suite: 'fuzz')
endforeach
