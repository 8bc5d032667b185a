# Sound effects are synthesised during the build, so no recording is kept in the repository.
add_library(synth STATIC clip.c recipes.c synth.c wav.c ${PROJECT_SOURCE_DIR}/src/base/memory.c)
target_include_directories(synth PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(synth PUBLIC m)

add_executable(soundgen main.c)
target_link_libraries(soundgen PRIVATE synth)

# Only recipes.c knows the file names, so a stamp stands for them all. The folder is emptied first
# so that a renamed sound leaves no file behind.
set(SOUND_DIR ${PROJECT_BINARY_DIR}/sounds)
add_custom_command(OUTPUT ${SOUND_DIR}/.stamp
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${SOUND_DIR}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${SOUND_DIR}
  COMMAND soundgen ${SOUND_DIR}
  COMMAND ${CMAKE_COMMAND} -E touch ${SOUND_DIR}/.stamp
  DEPENDS soundgen
  COMMENT "Synthesising sound effects"
  VERBATIM)
add_custom_target(sounds ALL DEPENDS ${SOUND_DIR}/.stamp)

if(BUILD_TESTING)
  pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
  add_executable(test_sounds ${PROJECT_SOURCE_DIR}/tests/sounds/test_sounds.c)
  target_link_libraries(test_sounds PRIVATE synth PkgConfig::CMOCKA)
  add_test(NAME test_sounds COMMAND test_sounds)
endif()
