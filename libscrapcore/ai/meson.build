core_sources += files(
  'latch.c',
  'pounce.c',
  'ram.c',
  'target.c',
  'turret.c',
)
