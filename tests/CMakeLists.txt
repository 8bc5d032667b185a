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

# A sanitized program cannot be traced, and is never shipped.
if(NOT GRAVESIGHT_SANITIZE)
  add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed ${PROJECT_BINARY_DIR})
  set_tests_properties(installed PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
endif()

add_subdirectory(window)
add_subdirectory(soak)
add_subdirectory(bench)
add_subdirectory(fuzz)
