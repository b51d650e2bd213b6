# The tables and the host's tick need the core alone, so that tests and the benchmark can play online.
sling_netplay_dep = declare_dependency(
  link_with: static_library('slingshottr_netplay', 'hosting.c', 'tables.c',
    dependencies: sling_rules_dep, build_by_default: false),
  dependencies: sling_rules_dep,
)

sling_session_sources = files('journal.c', 'session.c')
