# A project of its own, which .ci/package builds against the installed package.
cmake_minimum_required(VERSION 3.22)
project(Promises CXX)
find_package(Lowbit 1 REQUIRED)
add_executable(released_api released_api.cpp)
target_link_libraries(released_api PRIVATE Lowbit::core)
