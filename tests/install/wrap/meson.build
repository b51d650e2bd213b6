project('consumer', 'c', default_options: 'c_std=c17')

executable('tether', 'tether.c', dependencies: dependency('scrapcore'))
