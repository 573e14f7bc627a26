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

# write_lone_include(SOURCE HEADER...): a source that includes the headers after a client's macros,
# and checks that it still has those.
function(write_lone_include source)
  list(TRANSFORM ARGN REPLACE ".+" "#include <\\0>\n" OUTPUT_VARIABLE includes)
  string(JOIN "" text "#include <test/compile/client_macros.h>\n" ${includes}
         "#if BS != 64 || FP != 64\n#error A macro is lost\n#endif\n")
  file(CONFIGURE OUTPUT "${source}" CONTENT "${text}")
endfunction()
