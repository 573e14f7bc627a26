# For the tests that compile a source themselves.

# The GPU compiler with the library on its path.
separate_arguments(user_flags UNIX_COMMAND "${CMAKE_${_hipcub_language}_FLAGS}")
set(gpu_compiler "${CMAKE_${_hipcub_language}_COMPILER}" ${user_flags} -std=c++17
                 "-I${PROJECT_SOURCE_DIR}" -DCROSSCUB_SHOW_WARNINGS)
if(_hipcub_language STREQUAL "HIP")
  list(APPEND gpu_compiler -x hip -isystem "${HIPCUB_ROCPRIM_INCLUDE_DIR}")
else()
  list(APPEND gpu_compiler -x cu)
endif()

# Before a command of clang's, this lets ccache skip a check that has passed on the same input. Paths
# stay absolute, since checks read them in warnings. The other two settings are for -include-pch, with
# which clang cannot preprocess HIP: ccache then learns the inputs from -MD.
set(cached "")
if(_hipcub_language STREQUAL "HIP" AND CMAKE_HIP_COMPILER_LAUNCHER)
  set(cached env CCACHE_BASEDIR= CCACHE_DEPEND=1 CCACHE_SLOPPINESS=time_macros
             ${CMAKE_HIP_COMPILER_LAUNCHER})
endif()

# add_front_end_test(NAME ARGUMENT... [STARTS_WITH HEADER...] [PRINTS REGEX]): runs the command in
# the caller's variable `front_end` with the arguments. It must succeed, or with PRINTS draw that error
# or warning.
#
# STARTS_WITH names the headers that the source includes first. clang reads those, and its own before
# them, only once for all such tests of the folder.
function(add_front_end_test name)
  cmake_parse_arguments(PARSE_ARGV 1 its "" PRINTS STARTS_WITH)
  set(command ${front_end} ${its_UNPARSED_ARGUMENTS})
  # Most checks of a message fail to compile, and ccache keeps no failures.
  if(cached AND NOT DEFINED its_PRINTS)
    string(MD5 id ${name})
    set(command ${cached} ${command} -MD -MF ${id}.d)
  endif()
  if(_hipcub_language STREQUAL "HIP")
    precompile(start ${its_STARTS_WITH})
    add_test(NAME ${name} COMMAND ${command} -include-pch ${start}.pch)
    set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED ${start})
  else()
    add_test(NAME ${name} COMMAND ${command})
  endif()
  if(DEFINED its_PRINTS)
    set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "${its_PRINTS}")
  endif()
endfunction()

# precompile(RESULT [HEADER...]): sets the result to the name of a fixture that writes RESULT.pch.
function(precompile result)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  string(MAKE_C_IDENTIFIER "${folder};${ARGN}" start)
  set(${result} ${start} PARENT_SCOPE)
  if(NOT TEST Precompiled.${start})
    write_includes(${start}.cpp "" ${ARGN})
    # Without the time stamps its bytes are the same each time, and ccache goes by those.
    add_test(NAME Precompiled.${start}
             COMMAND ${front_end} -fpch-instantiate-templates -Xclang -fno-pch-timestamp
                     -Xclang -emit-pch -Xclang -o -Xclang ${start}.pch ${start}.cpp)
    set_tests_properties(Precompiled.${start} PROPERTIES FIXTURES_SETUP ${start})
  endif()
endfunction()

# write_includes(SOURCE END [HEADER...]): a source that includes the headers, and ends with that text.
function(write_includes source end)
  list(TRANSFORM ARGN REPLACE ".+" "#include <\\0>\n" OUTPUT_VARIABLE includes)
  string(JOIN "" text ${includes} "${end}")
  file(CONFIGURE OUTPUT "${source}" CONTENT "${text}")
endfunction()

set(client_macros test/compile/client_macros.h)

# write_lone_include(SOURCE HEADER...): a source that includes the headers after a client's macros,
# and checks that it still has those.
function(write_lone_include source)
  write_includes("${source}" "#if BS != 64 || FP != 64\n#error A macro is lost\n#endif\n"
                 ${client_macros} ${ARGN})
endfunction()

# add_lone_header_test(FOLDER HEADER COMMON [FLAG...]): checks that FOLDER/HEADER stands alone. Many
# headers begin by including the header COMMON, and those share one reading of it.
function(add_lone_header_test folder header common)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${header}.cpp")
  write_lone_include("${source}" ${header})
  file(STRINGS "${folder}/${header}" directives REGEX "^#")
  # No client's macro touches these, so it does not matter whether they come before COMMON or after.
  list(FILTER directives EXCLUDE REGEX "^#pragma once|^#include <(cstddef|cstdint|type_traits)>")
  list(POP_FRONT directives first)
  set(start "")
  if("${first}" STREQUAL "#include \"${common}\"" AND NOT ARGN)
    set(start STARTS_WITH ${client_macros} ${common})
  endif()
  add_front_end_test(HeaderStandsAlone.${header} ${ARGN} "${source}" ${start})
endfunction()
