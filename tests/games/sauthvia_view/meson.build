foreach suite : ['controls', 'editor', 'screens']
  program = executable('test_sauthvia_view_' + suite, 'test_' + suite + '.c',
    c_args: ['-DGAME_ASSETS="@0@"'.format(meson.project_source_root() / 'demos/sauthvia/assets')],
    dependencies: [kit_test_support, sauth_view_dep], link_with: sample)
  test('sauthvia_view_' + suite, program, suite: ['games', 'sauthvia'], timeout: 600)
endforeach
