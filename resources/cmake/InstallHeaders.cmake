# Installs core/lowbit.h and every header that it includes, directly or not. This runs at install
# time and reads the #include lines, so there is no list of headers to keep up to date.
function(lowbit_install_headers source_dir destination)
    cmake_path(ABSOLUTE_PATH destination BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/")
    set(unread core/lowbit.h)
    set(found "")
    while(unread)
        list(POP_FRONT unread header)
        file(STRINGS "${source_dir}/${header}" includes REGEX "^#include \"")
        list(TRANSFORM includes REPLACE "^#include \"([^\"]+)\".*" "\\1")
        list(REMOVE_ITEM includes ${found})
        list(APPEND found ${includes})
        list(APPEND unread ${includes})
    endwhile()

    file(INSTALL "${source_dir}/core/lowbit.h" DESTINATION "${destination}")
    foreach(header IN LISTS found)
        cmake_path(GET header PARENT_PATH folder)
        file(INSTALL "${source_dir}/${header}" DESTINATION "${destination}/${folder}")
    endforeach()
    # file(INSTALL) records the files in this variable, which becomes install_manifest.txt.
    set(CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_MANIFEST_FILES}" PARENT_SCOPE)
endfunction()
