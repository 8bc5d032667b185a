cmake_minimum_required(VERSION 3.19)
project(Gravesight VERSION 0.1.0 LANGUAGES C)

option(GRAVESIGHT_STRICT "Treat warnings as errors" OFF)
option(GRAVESIGHT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GRAVESIGHT_FUZZ "Build the fuzzers in tests/fuzz, which need clang" OFF)
include(CTest)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_XOPEN_SOURCE=700)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
  -Wmissing-prototypes -Wold-style-definition -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla
  -Wdouble-promotion $<$<BOOL:${GRAVESIGHT_STRICT}>:-Werror>)
if(GRAVESIGHT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(GRAVESIGHT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(EXPAT REQUIRED IMPORTED_TARGET expat)

# The engine links no SDL, so the rules and the AI cannot call it.
file(GLOB ENGINE_SOURCES CONFIGURE_DEPENDS
  src/base/*.c src/grid/*.c src/content/*.c src/content/generator/*.c
  src/content/tiled/*.c src/review/*.c
  src/battle/*.c src/ai/*.c src/ai/cabal/*.c src/save/*.c src/cli/*.c src/cli/sim/*.c
  src/campaign/*.c src/war/*.c src/war/bot/*.c src/cli/war/*.c)
add_library(engine STATIC ${ENGINE_SOURCES})
target_include_directories(engine PUBLIC include PRIVATE src)
target_compile_definitions(engine PUBLIC
  GRAVESIGHT_VERSION="${PROJECT_VERSION}"
  GRAVESIGHT_DATA_DIR="${PROJECT_SOURCE_DIR}/data")
set_source_files_properties(src/base/asset_files.c PROPERTIES COMPILE_DEFINITIONS
  "GRAVESIGHT_ART_ROOT=\"${PROJECT_SOURCE_DIR}\";GRAVESIGHT_AUDIO_ROOT=\"${PROJECT_BINARY_DIR}\"")
target_link_libraries(engine PUBLIC PkgConfig::UTF8PROC PkgConfig::CJSON PkgConfig::ZLIB
  PkgConfig::ZSTD PkgConfig::EXPAT Threads::Threads m)

add_subdirectory(src/soundgen)
add_subdirectory(src/game)

add_executable(gravesight src/main.c)
target_link_libraries(gravesight PRIVATE game)

add_subdirectory(packaging)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
