executable('bench-party', 'main.c', dependencies: [bench_support, smack_rules_dep], build_by_default: false)
