foreach suite : ['parties', 'screens']
  program = executable('test_spacesmack_view_' + suite, 'test_' + suite + '.c',
    c_args: '-DGAME_ASSETS="@0@"'.format(meson.project_source_root() / 'demos/spacesmack/assets'),
    include_directories: include_directories('../../kit'),
    dependencies: [kit_test_support, smack_view_dep], link_with: sample)
  test('view_' + suite, program, suite: ['games', 'spacesmack'], timeout: 300)
endforeach

test('view_sentences', find_program('test_sentences.py'), suite: ['games', 'spacesmack'])
test('view_terminal', find_program('test_terminal.py'), args: smack_program, suite: ['games', 'spacesmack'],
  timeout: 300)
