executable('bench-net', 'crew.c', 'main.c', 'measures.c', dependencies: sling_netplay_dep, build_by_default: false)
