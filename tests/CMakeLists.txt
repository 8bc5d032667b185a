pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_subdirectory(support)

# Each test_*.c is one cmocka program.
file(GLOB TEST_SOURCES CONFIGURE_DEPENDS test_*.c)
foreach(source ${TEST_SOURCES})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_dependencies(${name} gravesight sounds)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
target_include_directories(test_bots_choice PRIVATE ${PROJECT_SOURCE_DIR}/src)

add_subdirectory(window)
add_subdirectory(bench)
add_subdirectory(fuzz)
