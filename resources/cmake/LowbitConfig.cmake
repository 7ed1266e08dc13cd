# find_package(Lowbit) reads this file. It defines the target Lowbit::core.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/LowbitTargets.cmake")
