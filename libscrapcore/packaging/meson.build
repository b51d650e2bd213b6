exports_map = files('exports.map')
export_args = cc.get_supported_link_arguments('-Wl,--version-script=' + meson.current_source_dir() / 'exports.map')

# CMake's files find the rest from their own folder, so the prefix can move.
up_from_libraries = ''
foreach part : get_option('libdir').split('/')
  up_from_libraries += '../'
endforeach
cmake_values = {
  'VERSION': meson.project_version(),
  'MAJOR': meson.project_version().split('.')[0],
  'HEADERS_FROM_LIBRARIES': up_from_libraries + get_option('includedir'),
  'SHARED_SUFFIX': {'windows': '.dll.a', 'darwin': '.dylib'}.get(host_machine.system(), '.so'),
  'COMPILE_OPTIONS': ';'.join(determinism_args),
  'LIBM': libm.found() ? 'm' : '',
}
foreach name : ['scrapcoreConfig.cmake', 'scrapcoreConfigVersion.cmake']
  configure_file(input: name + '.in', output: name, format: 'cmake@', configuration: cmake_values,
    install_dir: get_option('libdir') / 'cmake' / 'scrapcore')
endforeach
