core_sources += files(
  'abilities.c',
  'director.c',
  'growth.c',
  'parts.c',
  'progress.c',
  'salvage.c',
  'sectors.c',
  'shop.c',
  'stats.c',
)
