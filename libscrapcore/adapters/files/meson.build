# Not found, unless the library is built.
scrapcore_files_dep = dependency('', required: false)

inih = dependency('inih', required: get_option('adapters'))
libcsv = cc.find_library('csv', has_headers: 'csv.h', required: get_option('adapters'))
iconv = dependency('iconv', required: get_option('adapters'))
if not (inih.found() and libcsv.found() and iconv.found() and cc.has_function('fsync'))
  subdir_done()
endif

libscrapcore_files = library('scrapcore-files',
  files(
    'csv_reader.c',
    'disk.c',
    'ini_edit.c',
    'ini_read.c',
    'script.c',
    'settings.c',
    'source.c',
    'string_file.c',
    'table.c',
    'table_load.c',
    'text.c',
    'values.c',
  ),
  c_args: '-D_POSIX_C_SOURCE=200809L',
  include_directories: private_includes,
  dependencies: [scrapcore_dep, iconv, inih, libcsv],
  gnu_symbol_visibility: 'hidden',
  link_args: export_args,
  link_depends: exports_map,
  version: meson.project_version(),
  install: true,
  install_rpath: '$ORIGIN',
)

scrapcore_files_dep = declare_dependency(link_with: libscrapcore_files, dependencies: scrapcore_dep)
meson.override_dependency('scrapcore-files', scrapcore_files_dep)

pkgconfig.generate(libscrapcore_files,
  description: 'Tables, announcer scripts and settings for scrapcore',
  requires: libscrapcore,
)
