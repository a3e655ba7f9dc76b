# Defines the target `runtime`: for each machine an archive and the bitcode of the hot paths, and
# the library units. LLVM's own clang builds it, whichever compiler builds nestc, because nestc
# must be able to read the bitcode.

set(runtime_options ${NESTC_C_OPTIONS} -std=gnu17 -O2 -g0 -fvisibility=hidden
  -ffunction-sections -fdata-sections -ffp-contract=off
  # For tracebacks. AAPCS64 lets a leaf go without a frame record, which would hide its caller.
  -fno-omit-frame-pointer -mno-omit-leaf-frame-pointer)

file(GLOB_RECURSE runtime_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} runtime/*.c)
file(GLOB units CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/runtime runtime/units/*)

# backtrace.h lies among gcc's own headers, which clang does not search. It suits every machine.
execute_process(COMMAND ${LLVM_CLANG} -print-file-name=include/backtrace.h OUTPUT_VARIABLE header)
cmake_path(GET header PARENT_PATH gcc_headers)
list(APPEND runtime_options -idirafter${gcc_headers})

function(compile_runtime triple source output)
  cmake_path(GET output EXTENSION LAST_ONLY extension)
  set(depfile ${PROJECT_BINARY_DIR}/runtime/${triple}/${source}${extension}.d)
  cmake_path(GET depfile PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(OUTPUT ${output}
    COMMAND ${LLVM_CLANG} --target=${triple} ${runtime_options} ${ARGN}
      -MD -MF ${depfile} ${PROJECT_SOURCE_DIR}/${source} -o ${output}
    DEPENDS ${source} DEPFILE ${depfile} COMMENT "Building ${source} for ${triple}" VERBATIM)
endfunction()

foreach(triple x86_64-linux-gnu aarch64-linux-gnu)
  set(folder ${NESTC_LIBRARY_DIR}/${triple})
  file(MAKE_DIRECTORY ${folder})

  set(objects)
  foreach(source ${runtime_sources})
    set(object ${PROJECT_BINARY_DIR}/runtime/${triple}/${source}.o)
    list(APPEND objects ${object})
    compile_runtime(${triple} ${source} ${object} -c -fPIC)
  endforeach()
  add_custom_command(OUTPUT ${folder}/libnest.a
    COMMAND ${CMAKE_COMMAND} -E rm -f ${folder}/libnest.a
    COMMAND ${LLVM_AR} qcsD ${folder}/libnest.a ${objects}
    DEPENDS ${objects} COMMENT "Archiving the runtime for ${triple}" VERBATIM)

  # LLVM inlines a function only into one with all its processor features, so these name none.
  # Nor may they carry C's aliasing rules into a program that does not follow them.
  set(ir ${PROJECT_BINARY_DIR}/runtime/${triple}/inline.ll)
  compile_runtime(${triple} runtime/inline.c ${ir} -S -emit-llvm -fno-pic -fno-strict-aliasing)
  add_custom_command(OUTPUT ${folder}/inline.bc
    COMMAND sed -E [[s/ "(target-cpu|target-features|tune-cpu)"="[^"]*"//g]] ${ir}
      | ${LLVM_AS} -o ${folder}/inline.bc
    DEPENDS ${ir} COMMENT "Assembling the inline runtime for ${triple}" VERBATIM)

  list(APPEND runtime_files ${folder}/libnest.a ${folder}/inline.bc)

  if(triple STREQUAL "${CMAKE_HOST_SYSTEM_PROCESSOR}-linux-gnu")
    list(FILTER objects EXCLUDE REGEX "/runtime/trace/[^/]*$|/shared_library[^/]*$")
    add_custom_command(OUTPUT ${folder}/quick/runtime.o
      COMMAND ${PROJECT_SOURCE_DIR}/cmake/prelink.sh ${LLVM_BIN_DIR} ${folder}/quick ${objects}
      DEPENDS ${objects} cmake/prelink.sh COMMENT "Prelinking the runtime" VERBATIM)
    list(APPEND runtime_files ${folder}/quick/runtime.o)
  endif()
endforeach()

foreach(unit ${units})
  add_custom_command(OUTPUT ${NESTC_LIBRARY_DIR}/${unit}
    COMMAND ${CMAKE_COMMAND} -E copy
      ${PROJECT_SOURCE_DIR}/runtime/${unit} ${NESTC_LIBRARY_DIR}/${unit}
    DEPENDS runtime/${unit} COMMENT "Copying ${unit}" VERBATIM)
  list(APPEND runtime_files ${NESTC_LIBRARY_DIR}/${unit})
endforeach()

add_custom_target(runtime ALL DEPENDS ${runtime_files})

# Never built: it puts the runtime into compile_commands.json, for clang-tidy and editors.
add_library(runtime-sources OBJECT EXCLUDE_FROM_ALL ${runtime_sources})
target_compile_options(runtime-sources PRIVATE ${runtime_options})
