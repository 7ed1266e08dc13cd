# Run by CPack on the staged files. Debian wants a changelog, and it and the man pages compressed.
if(NOT CPACK_GENERATOR STREQUAL DEB)
    return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
execute_process(COMMAND date -R OUTPUT_VARIABLE now)
file(WRITE ${share}/doc/lowbit/changelog
     "lowbit (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * See manual/changelog.md in this folder.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${now}")
file(GLOB pages ${share}/man/man6/*.6)
execute_process(COMMAND gzip -9n ${share}/doc/lowbit/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
