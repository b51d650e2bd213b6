core_sources += files(
  'announcer.c',
  'announcer_setup.c',
  'camera.c',
  'playlist.c',
  'shake.c',
  'string_format.c',
  'string_table.c',
)
