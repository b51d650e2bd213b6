hellrot_test_support = declare_dependency(
  compile_args: ['-DGAME_ASSETS="@0@"'.format(meson.project_source_root() / 'demos/hellrot/assets')],
  include_directories: include_directories('../../kit'),
  dependencies: [kit_test_support, hellrot_view_dep],
)
headsets = static_library('hellrot_headsets', 'scripted_headset.c', 'stereo.c', dependencies: hellrot_test_support)

foreach suite : ['headset', 'pictures', 'replays', 'rigs', 'screens']
  program = executable('test_hellrot_view_' + suite, 'test_' + suite + '.c',
    dependencies: hellrot_test_support, link_with: [headsets, sample])
  test('view_' + suite, program, suite: ['games', 'hellrot'], timeout: 300)
endforeach

executable('check_stereo', 'check_stereo.c', dependencies: hellrot_view_dep, link_with: headsets)
