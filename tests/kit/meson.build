kit_test_support = declare_dependency(
  compile_args: ['-D_XOPEN_SOURCE=700', '-DTEST_ASSETS="@0@"'.format(meson.current_source_dir() / 'assets')],
  dependencies: [kit_dep, test_support],
)
sample = static_library('kit_sample', 'sample_game.c', 'desk.c', 'sitting.c', dependencies: kit_test_support)

foreach suite : ['drawing', 'input', 'languages', 'menus', 'mixer', 'options', 'runner', 'screens']
  program = executable('test_kit_' + suite, 'test_' + suite + '.c', dependencies: kit_test_support, link_with: sample)
  test(suite, program, suite: 'kit', timeout: 300)
endforeach

sample_program = executable('sample', 'sample_main.c', dependencies: kit_test_support, link_with: sample)
xvfb_run = find_program('xvfb-run', required: false)
if xvfb_run.found() and find_program('xdotool', required: false).found()
  test('window', xvfb_run, args: ['-a', '-s', '-screen 0 1280x720x24 -noreset', files('window.sh'), sample_program],
    suite: 'kit', timeout: 300)
endif
