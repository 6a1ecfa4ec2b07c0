# What find_package(ttt) reads. It gives the target ttt::ttt.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/ttt-targets.cmake)
