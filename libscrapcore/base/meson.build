core_sources += files(
  'core.c',
  'draw.c',
  'float_mode.c',
  'hash.c',
  'math2d.c',
  'memory.c',
  'scalar.c',
  'sim.c',
  'slots.c',
  'snapshot.c',
  'state.c',
)
