# Apart from the kit, so that the 2D games need no OpenGL.
kit_gl_dep = dependency('', required: false)
epoxy = dependency('epoxy', required: get_option('demos'), include_type: 'system')
if not epoxy.found()
  subdir_done()
endif

openxr = dependency('openxr', required: false, include_type: 'system')
x11 = dependency('x11', required: false, include_type: 'system')
has_openxr = openxr.found() and x11.found()
kit_gl_needs = [kit_dep, epoxy] + (has_openxr ? [openxr, x11] : [])

kit_gl_library = static_library('kit_gl',
  files('eye.c', 'overlay.c', 'pointing.c', 'screen.c'),
  has_openxr ? files('openxr.c', 'openxr_hands.c') : files('openxr_absent.c'),
  dependencies: kit_gl_needs,
)
kit_gl_dep = declare_dependency(link_with: kit_gl_library, dependencies: kit_gl_needs)
