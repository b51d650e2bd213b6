core_sources += files(
  'latch.c',
  'pounce.c',
  'ram.c',
  'steer.c',
  'target.c',
  'turret.c',
)
