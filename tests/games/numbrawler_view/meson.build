foreach suite : ['controls', 'screens']
  program = executable('test_numbrawler_view_' + suite, 'test_' + suite + '.c',
    c_args: ['-DGAME_ASSETS="@0@"'.format(meson.project_source_root() / 'demos/numbrawler/assets')],
    dependencies: [kit_test_support, brawl_view_dep], link_with: sample)
  test('numbrawler_view_' + suite, program, suite: ['games', 'numbrawler'], timeout: 600)
endforeach
