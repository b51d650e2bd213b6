view_test_support = declare_dependency(
  compile_args: ['-DGAME_ASSETS="@0@"'.format(meson.project_source_root() / 'demos/slingshottr/assets')],
  dependencies: [kit_test_support, sling_view_dep],
)
sitting = static_library('slingshottr_sitting', 'sitting.c', dependencies: view_test_support)

foreach suite : ['controls', 'files', 'screens', 'sound']
  program = executable('test_slingshottr_view_' + suite, 'test_' + suite + '.c',
    dependencies: view_test_support, link_with: [sitting, sample])
  test('view_' + suite, program, suite: ['games', 'slingshottr'], timeout: 600)
endforeach
