add_library(window_support STATIC hand.c window.c)
target_link_libraries(window_support PUBLIC game test_support)

# These drive the game in their own process, on SDL's dummy video driver.
file(GLOB WINDOW_TESTS CONFIGURE_DEPENDS test_*.c)
foreach(source ${WINDOW_TESTS})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE window_support)
  add_dependencies(${name} gravesight)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
target_link_libraries(test_audio PRIVATE synth)

add_executable(monkey monkey.c)
target_link_libraries(monkey PRIVATE window_support)

add_test(NAME real_window
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/real_window $<TARGET_FILE:gravesight>
  $<TARGET_FILE:test_journey>)
set_tests_properties(real_window PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
