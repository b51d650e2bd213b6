# Not found, unless the library is built.
scrapcore_enet_dep = dependency('', required: false)

libenet = dependency('libenet', required: get_option('adapters'))
if not libenet.found()
  subdir_done()
endif

libscrapcore_enet = library('scrapcore-enet', 'socket.c',
  dependencies: [scrapcore_dep, libenet],
  gnu_symbol_visibility: 'hidden',
  link_args: export_args,
  link_depends: exports_map,
  version: meson.project_version(),
  install: true,
  install_rpath: '$ORIGIN',
)

scrapcore_enet_dep = declare_dependency(link_with: libscrapcore_enet, dependencies: scrapcore_dep)
meson.override_dependency('scrapcore-enet', scrapcore_enet_dep)

pkgconfig.generate(libscrapcore_enet,
  description: 'A transport over ENet for the netcode of scrapcore',
  requires: libscrapcore,
)
