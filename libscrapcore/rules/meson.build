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

# These call the physics world, and join core_sources with it.
world_rules_sources = files(
  'blast.c',
  'contact_damage.c',
  'damage.c',
  'flight.c',
  'health.c',
  'outline.c',
  'projectiles.c',
)
if import('fs').is_file('../physics/meson.build')
  core_sources += world_rules_sources
endif
