scenario_dep = declare_dependency(
  link_with: static_library('scenario',
    'ai.c', 'base.c', 'behaviours.c', 'economy.c', 'motion.c', 'net.c', 'physics.c', 'rules.c', 'scenario.c',
    'session.c', 'show.c',
    dependencies: scrapcore_dep, build_by_default: false),
  include_directories: include_directories('.'),
  dependencies: scrapcore_dep,
)
