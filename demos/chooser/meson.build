chooser = executable('scrapcore-chooser', 'main.c', 'screen.c', dependencies: kit_dep, install: true)
