# Effects and music are synthesised during the build, so no recording is kept in the repository.
add_library(synth STATIC clip.c hall.c music.c recipes.c score.c scores.c synth.c voice.c wav.c
  ${PROJECT_SOURCE_DIR}/src/base/memory.c)
target_include_directories(synth PUBLIC ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(synth PUBLIC m)

add_executable(soundgen main.c)
target_link_libraries(soundgen PRIVATE synth)

# Only the recipes and scores know the file names, so a stamp stands for them all. The folders are
# emptied first so that a renamed sound leaves no file behind.
set(SOUND_DIR ${PROJECT_BINARY_DIR}/sounds)
set(MUSIC_DIR ${PROJECT_BINARY_DIR}/music)
add_custom_command(OUTPUT ${SOUND_DIR}/.stamp
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${SOUND_DIR} ${MUSIC_DIR}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${SOUND_DIR} ${MUSIC_DIR}
  COMMAND soundgen ${PROJECT_BINARY_DIR}
  COMMAND ${CMAKE_COMMAND} -E touch ${SOUND_DIR}/.stamp
  DEPENDS soundgen
  COMMENT "Synthesising effects and music"
  VERBATIM)
add_custom_target(sounds ALL DEPENDS ${SOUND_DIR}/.stamp)

if(BUILD_TESTING)
  foreach(name test_sounds test_music)
    add_executable(${name} ${PROJECT_SOURCE_DIR}/tests/sounds/${name}.c)
    target_link_libraries(${name} PRIVATE synth test_support)
    add_test(NAME ${name} COMMAND ${name})
  endforeach()
endif()
