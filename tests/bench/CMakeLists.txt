# Benchmarks are run by hand, never by CTest. Nothing else links libtcod.
add_executable(bench_bots bench_bots.c timing.c)
target_link_libraries(bench_bots PRIVATE engine)

add_executable(bench_frames bench_frames.c timing.c)
target_link_libraries(bench_frames PRIVATE game)

pkg_check_modules(LIBTCOD QUIET IMPORTED_TARGET libtcod)
if(NOT LIBTCOD_FOUND)
  message(STATUS "libtcod not found: the benchmarks against it will not be built")
  return()
endif()

add_library(bench_support STATIC mean.c peer.c timing.c)
target_link_libraries(bench_support PUBLIC engine PRIVATE PkgConfig::LIBTCOD)

add_executable(bench_paths bench_paths.c board.c contest.c)
target_link_libraries(bench_paths PRIVATE bench_support)

add_executable(bench_ai bench_ai.c melee.c)
target_link_libraries(bench_ai PRIVATE bench_support)

add_executable(bench_war bench_war.c)
target_link_libraries(bench_war PRIVATE bench_support)
