executable('bench-paths', 'baseline.c', 'main.c', 'maps.c', dependencies: bench_support, build_by_default: false)
