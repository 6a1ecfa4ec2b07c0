# Somebody else's project. It takes ttt from a git repository if it is given one.
cmake_minimum_required(VERSION 3.18)
project(user LANGUAGES C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(ttt GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(ttt)
else()
  find_package(ttt 1.0 REQUIRED)
endif()

add_executable(own_match ${EXAMPLES}/own_match.c)
target_link_libraries(own_match PRIVATE ttt::ttt)
