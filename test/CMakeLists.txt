add_library(test_support STATIC support/harness.cpp support/main.cpp)
_hipcub_compile_for_gpu(test_support)
target_link_libraries(test_support PUBLIC GTest::gtest)

# The flags that give a compiler libcu++, and whether the suites have it.
set(has_libcudacxx TRUE)
if(_hipcub_language STREQUAL "HIP")
  _crosscub_find_libcudacxx(libcudacxx "${PROJECT_SOURCE_DIR}" "${HIPCUB_ROCPRIM_INCLUDE_DIR}")
  set(with_libcudacxx "-I${PROJECT_SOURCE_DIR}/dropin" -isystem "${libcudacxx}")
  if(NOT libcudacxx)
    set(has_libcudacxx FALSE)
  endif()
endif()

if(_hipcub_language STREQUAL "HIP")
  file(STRINGS "${HIPCUB_ROCPRIM_INCLUDE_DIR}/rocprim/rocprim_version.hpp" is_rocm_6
       REGEX "^#define ROCPRIM_VERSION_MAJOR 3")
endif()

include(compile_checks.cmake)
include(suites.cmake)

file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */CMakeLists.txt)
list(TRANSFORM folders REPLACE "/.*" "")
if(HIPCUB_BUILD_EXAMPLES)
  label_target(examples/all examples)
else()
  list(REMOVE_ITEM folders examples mpi)
endif()
foreach(folder IN LISTS folders)
  add_labelled_folder(${folder} ${folder})
endforeach()

# For support/one_target.hpp. The other folders keep rocPRIM's own choice of kernels.
if(HIPCUB_EMULATED AND CMAKE_HIP_ARCHITECTURES IN_LIST emulated_targets)
  foreach(folder IN ITEMS device kernel thrust)
    set_property(DIRECTORY ${folder} APPEND PROPERTY COMPILE_DEFINITIONS
                 CROSSCUB_TEST_TARGET=${CMAKE_HIP_ARCHITECTURES})
  endforeach()
endif()
