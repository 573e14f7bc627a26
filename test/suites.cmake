# How a suite is added: a GoogleTest program test_NAME, whose tests have the label NAME.
#
# After its name, each function takes CTest properties for the suite's tests, and last
# `LABELS LABEL...` for further labels.

# Makes a suite of the program test_NAME, which exists.
function(register_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 its "" "" LABELS)
  set(labels ${name} ${its_LABELS})
  label_target(test_${name} ${labels})
  set_target_properties(test_${name} PROPERTIES SUITE_LABELS "${labels}")
  # gtest_discover_tests would take a list apart. CTest adds up the labels that it is given.
  list(TRANSFORM labels PREPEND "LABELS;")

  # Optimising the host's side of a test costs more time than it saves.
  target_compile_options(test_${name} PRIVATE "$<$<COMPILE_LANGUAGE:HIP>:SHELL:-Xarch_host -O0>")
  if(HIPCUB_EMULATED)
    target_link_options(test_${name} PRIVATE "$<$<LINK_LANGUAGE:HIP>:-fuse-ld=lld>")
  endif()
  gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       NO_PRETTY_TYPES PROPERTIES TIMEOUT 600 ${labels} ${its_UNPARSED_ARGUMENTS})
endfunction()

# add_test_to_suite(SUITE NAME COMMAND...): a further test, which runs whenever that suite does.
function(add_test_to_suite suite name)
  add_test(NAME ${name} COMMAND ${ARGN})
  get_target_property(labels test_${suite} SUITE_LABELS)
  set_tests_properties(${name} PROPERTIES LABELS "${labels}")
endfunction()

# A suite from test_NAME.cpp.
function(add_suite name)
  _hipcub_add_program(test_${name} test_${name}.cpp)
  target_link_libraries(test_${name} PRIVATE test_support)
  register_suite(${name} ${ARGN})
endfunction()

# Sets the result to the NAME of each test_NAME.cpp in this folder.
function(list_suites result)
  file(GLOB names CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" test_*.cpp)
  list(TRANSFORM names REPLACE "^test_(.*)[.]cpp$" "\\1")
  set(${result} ${names} PARENT_SCOPE)
endfunction()

# add_other_suites([EXCEPT NAME...]): adds each test_NAME.cpp of this folder that is no suite yet.
function(add_other_suites)
  cmake_parse_arguments(PARSE_ARGV 0 its "" "" EXCEPT)
  list_suites(names)
  foreach(name IN LISTS names)
    if(NOT TARGET test_${name} AND NOT name IN_LIST its_EXCEPT)
      add_suite(${name})
    endif()
  endforeach()
endfunction()

# Checks our kernels in the suite's program. Unoptimised code always spills.
function(add_spill_check name)
  if(_hipcub_language STREQUAL "HIP" AND CMAKE_BUILD_TYPE STREQUAL "Release")
    add_test_to_suite(${name} NoSpills.${name} bash "${PROJECT_SOURCE_DIR}/test/cost/check_spills.sh"
                      "${CMAKE_HIP_COMPILER}" $<TARGET_FILE:test_${name}>)
  endif()
endfunction()

# A suite whose calls go to the kernels that are there for speed alone, on AMD too.
function(add_speed_kernel_suite name)
  add_suite(${name} ${ARGN})
  _hipcub_set_speed_kernels(test_${name} 1)
  add_spill_check(${name})
endfunction()

# A suite from test_NAME.cu, which is plain CUDA source: on NVIDIA it gets NVIDIA's own CUB and
# runtime, and on AMD those of dropin/.
function(add_cuda_suite name)
  _hipcub_add_program(test_${name} test_${name}.cu)
  target_link_libraries(test_${name} PRIVATE crosscub::dropin GTest::gtest_main)
  target_compile_options(test_${name} PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda>")
  register_suite(${name} ${ARGN})
endfunction()

# What crosscub-nvcc needs to build as this project does.
list(JOIN CMAKE_HIP_ARCHITECTURES "," targets)
set(nvcc_environment "CROSSCUB_ARCH=${targets}" "ROCM_PATH=${CMAKE_HIP_COMPILER_ROCM_ROOT}")
if(CROSSCUB_LIBCUDACXX)
  list(APPEND nvcc_environment "CROSSCUB_LIBCUDACXX=${CROSSCUB_LIBCUDACXX}")
endif()
if(CMAKE_HIP_COMPILER MATCHES "^(.*)/clang\\+\\+$")
  list(APPEND nvcc_environment "HIP_CLANG_PATH=${CMAKE_MATCH_1}")
endif()

# Such a suite for the ARCHITECTURE, by default 75, which on AMD is compiled by crosscub-nvcc.
function(add_nvcc_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 its "" ARCHITECTURE "")
  if(NOT its_ARCHITECTURE)
    set(its_ARCHITECTURE 75)
  endif()
  if(_hipcub_language STREQUAL "CUDA")
    add_cuda_suite(${name} ${its_UNPARSED_ARGUMENTS})
    set_target_properties(test_${name} PROPERTIES CUDA_ARCHITECTURES ${its_ARCHITECTURE})
    return()
  endif()
  file(GLOB_RECURSE wrapper CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/dropin/bin/*")
  add_custom_command(OUTPUT ${name}.o DEPFILE ${name}.d
    DEPENDS test_${name}.cu ${wrapper} "${PROJECT_SOURCE_DIR}/dropin/crosscub/runtime/scheduler.h"
    COMMAND "${CMAKE_COMMAND}" -E env ${nvcc_environment}
            "${PROJECT_SOURCE_DIR}/dropin/bin/crosscub-nvcc" -arch=sm_${its_ARCHITECTURE}
            --extended-lambda -MD
            "-I${PROJECT_SOURCE_DIR}" -c "${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.cu" -o ${name}.o
    VERBATIM)
  add_executable(test_${name} ${name}.o)
  set_target_properties(test_${name} PROPERTIES LINKER_LANGUAGE HIP)
  target_link_options(test_${name} PRIVATE --hip-link --rtlib=compiler-rt --unwindlib=libgcc)
  target_link_libraries(test_${name} PRIVATE GTest::gtest_main)
  register_suite(${name} ${its_UNPARSED_ARGUMENTS})
endfunction()

function(add_skipped_test name reason)
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "^Skipped: ")
endfunction()
