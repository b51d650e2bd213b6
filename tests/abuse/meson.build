subdir('scenario')
