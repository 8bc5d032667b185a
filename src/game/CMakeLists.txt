pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_image>=2.6 SDL2_ttf>=2.20 SDL2_mixer)
# SDL_mixer's optional MIDI player passes on an older _XOPEN_SOURCE than the project's.
set_property(TARGET PkgConfig::SDL PROPERTY INTERFACE_COMPILE_OPTIONS "")

# Set any of these to use another font file.
set(FONT_ROOTS /usr/share/fonts /usr/local/share/fonts)
set(FONT_FOLDERS truetype/lato truetype/vollkorn lato lato-fonts vollkorn TTF)
find_file(GRAVESIGHT_PLAIN_FONT Lato-Regular.ttf
  PATHS ${FONT_ROOTS} PATH_SUFFIXES ${FONT_FOLDERS} REQUIRED)
find_file(GRAVESIGHT_BOLD_FONT Lato-Bold.ttf
  PATHS ${FONT_ROOTS} PATH_SUFFIXES ${FONT_FOLDERS} REQUIRED)
find_file(GRAVESIGHT_TITLE_FONT NAMES Vollkorn-SemiBold.ttf Vollkorn-Bold.ttf
  PATHS ${FONT_ROOTS} PATH_SUFFIXES ${FONT_FOLDERS} REQUIRED)

file(GLOB_RECURSE GAME_SOURCES CONFIGURE_DEPENDS *.c)
add_library(game STATIC ${GAME_SOURCES})
target_include_directories(game PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(game PRIVATE
  GRAVESIGHT_PLAIN_FONT="${GRAVESIGHT_PLAIN_FONT}"
  GRAVESIGHT_BOLD_FONT="${GRAVESIGHT_BOLD_FONT}"
  GRAVESIGHT_TITLE_FONT="${GRAVESIGHT_TITLE_FONT}")
target_link_libraries(game PUBLIC engine PkgConfig::SDL)
add_dependencies(game sounds)
