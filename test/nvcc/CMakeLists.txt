# crosscub-nvcc, which is for AMD only.
if(NOT _hipcub_language STREQUAL "HIP")
  return()
endif()

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

set(environment ${nvcc_environment}
                "PYTHONPATH=${PROJECT_SOURCE_DIR}/dropin/bin:${CMAKE_CURRENT_SOURCE_DIR}"
                "CMAKE=${CMAKE_COMMAND}" "BUILD_FOLDER=${PROJECT_BINARY_DIR}")

# Each class of test cases is one test. A class without a base is a helper.
foreach(module IN ITEMS test_builds test_cmake test_command_line test_execution_spaces test_failures test_find_rocm
                        test_libcudacxx test_macros test_ptx test_ptx_fuzz test_rewrite test_scheduling
                        test_shared_constructors test_toolchain)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${module}.py)
  file(STRINGS ${module}.py classes REGEX "^class [A-Za-z0-9]+[(]")
  list(TRANSFORM classes REPLACE "^class ([A-Za-z0-9]+).*" "\\1")
  foreach(class IN LISTS classes)
    add_test(NAME Nvcc.${class} COMMAND Python3::Interpreter -B -m unittest -v ${module}.${class})
    set_tests_properties(Nvcc.${class} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 600
                                                  SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
  endforeach()
endforeach()
