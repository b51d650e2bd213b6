executable('bench-crowd', 'main.c', dependencies: bench_support, build_by_default: false)
