executable('bench-followers', 'baseline.c', 'main.c', dependencies: bench_support, build_by_default: false)
