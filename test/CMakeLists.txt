add_library(test_support STATIC support/harness.cpp support/main.cpp)
_hipcub_compile_for_gpu(test_support)
target_link_libraries(test_support PUBLIC GTest::gtest)

function(register_suite name)
  # Optimising the host's side of a test costs more time than it saves.
  target_compile_options(test_${name} PRIVATE "$<$<COMPILE_LANGUAGE:HIP>:SHELL:-Xarch_host -O0>")
  if(HIPCUB_EMULATED)
    target_link_options(test_${name} PRIVATE "$<$<LINK_LANGUAGE:HIP>:-fuse-ld=lld>")
  endif()
  gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       NO_PRETTY_TYPES PROPERTIES TIMEOUT 600 LABELS ${name} ${ARGN})
endfunction()

# The program test_NAME, from test_NAME.cpp. Further arguments are CTest properties of its tests.
function(add_suite name)
  _hipcub_add_program(test_${name} test_${name}.cpp)
  target_link_libraries(test_${name} PRIVATE test_support)
  register_suite(${name} ${ARGN})
endfunction()

# Checks our kernels in the suite's program, whenever that suite runs. Unoptimised code always spills.
function(add_spill_check name)
  if(_hipcub_language STREQUAL "HIP" AND CMAKE_BUILD_TYPE STREQUAL "Release")
    add_test(NAME NoSpills.${name}
             COMMAND bash "${PROJECT_SOURCE_DIR}/test/cost/check_spills.sh" "${CMAKE_HIP_COMPILER}"
                     $<TARGET_FILE:test_${name}>)
    set_tests_properties(NoSpills.${name} PROPERTIES LABELS ${name})
  endif()
endfunction()

# A suite whose calls go to the kernels that are there for speed alone, on AMD too.
function(add_speed_kernel_suite name)
  add_suite(${name} ${ARGN})
  target_compile_definitions(test_${name} PRIVATE CROSSCUB_SPEED_KERNELS=1)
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

# The flags that give a compiler libcu++, and whether the suites have it.
set(has_libcudacxx TRUE)
if(_hipcub_language STREQUAL "HIP")
  _crosscub_find_libcudacxx(libcudacxx "${PROJECT_SOURCE_DIR}" "${HIPCUB_ROCPRIM_INCLUDE_DIR}")
  set(with_libcudacxx "-I${PROJECT_SOURCE_DIR}/dropin" -isystem "${libcudacxx}")
  if(NOT libcudacxx)
    set(has_libcudacxx FALSE)
  endif()
endif()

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
    add_cuda_suite(${name})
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
  register_suite(${name})
endfunction()

function(add_skipped_test name reason)
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "^Skipped: ")
endfunction()

if(_hipcub_language STREQUAL "HIP")
  file(STRINGS "${HIPCUB_ROCPRIM_INCLUDE_DIR}/rocprim/rocprim_version.hpp" is_rocm_6
       REGEX "^#define ROCPRIM_VERSION_MAJOR 3")
endif()

# The GPU compiler with the library on its path, for the tests that compile a source themselves.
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

set(folders block compile conformance cost cub cuda_runtime device fence hipcub_clients kernel nvcc
            old_nvidia package ptx report sort thrust util warp work)
if(HIPCUB_BUILD_EXAMPLES)
  list(APPEND folders examples mpi)
endif()
# `scripts/test --only` finds tests by the labels of their suite and their folder.
foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
  set_property(DIRECTORY ${folder} PROPERTY LABELS ${folder})
endforeach()

# For support/one_target.hpp. The other folders keep rocPRIM's own choice of kernels.
if(HIPCUB_EMULATED AND CMAKE_HIP_ARCHITECTURES MATCHES "^(gfx942|gfx1100)$")
  foreach(folder IN ITEMS device kernel thrust)
    set_property(DIRECTORY ${folder} APPEND PROPERTY COMPILE_DEFINITIONS
                 CROSSCUB_TEST_TARGET=${CMAKE_HIP_ARCHITECTURES})
  endforeach()
endif()
