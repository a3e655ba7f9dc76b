# What `cmake --install` copies, and the Debian package that `cpack` makes of it.

install(TARGETS nestc DESTINATION bin)
install(DIRECTORY ${NESTC_LIBRARY_DIR} DESTINATION lib USE_SOURCE_PERMISSIONS)
install(FILES tools/nestc/share/nestc.1 DESTINATION share/man/man1)
install(FILES tools/nestc/share/completion.sh
  DESTINATION share/bash-completion/completions RENAME nestc)
install(DIRECTORY docs/ examples DESTINATION share/doc/nestc)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  set(foreign amd64)
else()
  set(foreign arm64)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The nestc maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# LLVM is inside the compiler. To link a program it needs a linker, the C library and libbacktrace.
# binutils provides binutils-gold only as long as it holds gold, which newer versions do not.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "binutils-gold | mold | lld, libc6-dev, libgcc-12-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
  "mold | lld, libc6-dev-${foreign}-cross, libgcc-12-dev-${foreign}-cross, qemu-user")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gdb, graphviz")
include(CPack)
