cmake_minimum_required(VERSION 3.25)

set(LLVM_MAJOR 22)
if(NOT DEFINED CMAKE_C_COMPILER AND NOT DEFINED ENV{CC})
  find_program(CMAKE_C_COMPILER clang-${LLVM_MAJOR})
endif()

project(nestc VERSION 0.1.0 DESCRIPTION "A compiler for Pascal and ALGOL 60" LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_FLAGS_RELWITHDEBINFO "-O2 -g") # assertions stay on
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The build folder has the layout of an installed tree: nestc finds ../lib/nestc from its own path.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(NESTC_LIBRARY_DIR ${PROJECT_BINARY_DIR}/lib/nestc)

set(NESTC_C_OPTIONS
  -D_GNU_SOURCE -I${PROJECT_SOURCE_DIR}
  -Werror -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wundef -Wwrite-strings
  -Wimplicit-fallthrough -Wformat-security -Wno-missing-field-initializers)

include(cmake/llvm.cmake)
include(cmake/runtime.cmake)
include(cmake/page.cmake)

find_library(JANSSON_LIBRARY NAMES libjansson.a jansson REQUIRED)

file(GLOB_RECURSE compiler_sources CONFIGURE_DEPENDS frontend/*.c lowering/*.c tools/nestc/*.c)

function(add_compiler name)
  add_executable(${name} ${ARGN} ${compiler_sources})
  target_compile_options(${name} PRIVATE ${NESTC_C_OPTIONS} -fno-pie)
  target_compile_definitions(${name} PRIVATE NESTC_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${name} PRIVATE llvm ${JANSSON_LIBRARY})
  target_link_options(${name} PRIVATE # see tools/nestc/memory.c
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc)
  add_dependencies(${name} runtime)
endfunction()

add_compiler(nestc)

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
add_compiler(nestc-sanitized EXCLUDE_FROM_ALL)
target_compile_options(nestc-sanitized PRIVATE ${sanitizers} -O1 -fno-omit-frame-pointer)
target_compile_definitions(nestc-sanitized PRIVATE NESTC_THOROUGH)
target_link_options(nestc-sanitized PRIVATE ${sanitizers})
set_target_properties(nestc-sanitized PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

include(cmake/fuzz.cmake)

include(cmake/install.cmake)
