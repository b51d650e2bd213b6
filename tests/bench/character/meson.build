executable('bench-character', 'main.c', dependencies: [bench_support, hell_rules_dep], build_by_default: false)
