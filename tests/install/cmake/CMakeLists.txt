cmake_minimum_required(VERSION 3.16)
project(consumer C)

find_package(scrapcore ${WANTED_VERSION} REQUIRED)
add_executable(tether tether.c)
target_link_libraries(tether scrapcore::scrapcore)
add_executable(adapters adapters.c)
target_link_libraries(adapters scrapcore::files scrapcore::enet)
