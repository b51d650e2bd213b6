core_sources += files(
  'rig.c',
)
