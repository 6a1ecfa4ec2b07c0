cmake_minimum_required(VERSION 3.18)
project(ttt VERSION 0.1.0 DESCRIPTION "A tic-tac-toe engine and arena" LANGUAGES C)

option(TTT_WERROR "Treat warnings as errors" OFF)
option(TTT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TTT_TESTS "Build the tests, which need Criterion" OFF)
option(TTT_FUZZ "Build the fuzzing harnesses; scripts/fuzz sets this" OFF)
option(TTT_BENCHMARKS "Build the benchmarks" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Hooks ignore arguments that they do not need, and structs rely on the rest being zero.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-unused-parameter
                    -Wno-missing-field-initializers)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-format-truncation) # snprintf is used to cut long text short
endif()
add_compile_definitions(_XOPEN_SOURCE=700 _DARWIN_C_SOURCE)
if(TTT_WERROR)
  add_compile_options(-Werror)
endif()
if(TTT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=address,undefined)
endif()

if(TTT_WEB) # set by web/wasm32.cmake. The page needs none of the libraries below.
  add_subdirectory(web)
  return()
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson>=2.13)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(ncurses REQUIRED ncursesw)
find_library(csv_library csv REQUIRED)
find_path(csv_headers csv.h REQUIRED)

# Each folder is a library of all the C files in it, so a new file needs no line here.
function(ttt_add_layer folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER sources EXCLUDE REGEX "/players/examples/[^/]*$")
  add_library(ttt_${folder} STATIC ${sources})
  target_include_directories(ttt_${folder} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(ttt_${folder} PUBLIC ${ARGN})
endfunction()

ttt_add_layer(engine m)
ttt_add_layer(players ttt_engine Threads::Threads)
include(players/outside/embed_host.cmake)
ttt_add_layer(arena ttt_players PkgConfig::sqlite PkgConfig::utf8proc ${csv_library})
target_include_directories(ttt_arena PRIVATE ${csv_headers})
ttt_add_layer(reports ttt_arena PkgConfig::jansson PkgConfig::utf8proc)
include(reports/html/embed_assets.cmake)

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.c)
add_executable(ttt ${cli_sources})
target_compile_definitions(ttt PRIVATE TTT_VERSION="${PROJECT_VERSION}")
# ncurses asks for an older _XOPEN_SOURCE than ours, so its own flags are left out.
target_compile_definitions(ttt PRIVATE NCURSES_WIDECHAR=1)
target_include_directories(ttt PRIVATE ${ncurses_INCLUDE_DIRS})
target_link_libraries(ttt PRIVATE ttt_reports ${ncurses_LINK_LIBRARIES})

add_executable(starter_bot players/examples/starter.c)
target_link_libraries(starter_bot PRIVATE ttt_players)

if(TTT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(TTT_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(TTT_BENCHMARKS)
  add_subdirectory(bench)
endif()
