# The tracer for C and C++ is a shared library. Lowbit keeps it among its resources, and links it
# into the learner's program. It is always optimised, and never built with a sanitizer.
file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp ${CMAKE_CURRENT_LIST_DIR}/*.h)
add_library(native_tracer SHARED ${sources})
set_target_properties(native_tracer PROPERTIES NO_SONAME ON SKIP_BUILD_RPATH ON
                      UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 LINK_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/exports.map)
target_include_directories(native_tracer PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(native_tracer PRIVATE -O2 -fno-exceptions -fno-sanitize=all)
target_link_options(native_tracer PRIVATE -s -fno-sanitize=all LINKER:-z,now
                    LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map)
lowbit_warnings(native_tracer)

set(library ${CMAKE_CURRENT_BINARY_DIR}/tracer.so)
add_custom_command(OUTPUT ${library} DEPENDS native_tracer VERBATIM
                   COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:native_tracer> ${library})
set_source_files_properties(${library} PROPERTIES QT_RESOURCE_ALIAS tracers/native/tracer.so)
qt_add_resources(core_recording lowbit_native_tracer PREFIX / FILES tracers/native/hook.s ${library})
