# Gives a project the library whose headers are in _crosscub_include_dir. Every route comes through
# here. Sets _hipcub_language to HIP or CUDA, and _crosscub_problem to why it cannot be used, if so.
cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/backend.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/compile_for_gpu.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/targets.cmake")

if(TARGET hip::hipcub AND NOT TARGET crosscub::dropin)
  string(CONCAT _crosscub_problem "Another hipCUB has already defined hip::hipcub. Load crosscub "
                                  "before it, or in its place.")
  return()
endif()

_crosscub_choose_language(_hipcub_language)
# As with hipCUB, the caller gets rocPRIM's and HIP's packages. HIP's needs the C++ language.
if(_hipcub_language STREQUAL "HIP" AND CMAKE_CXX_COMPILER_LOADED)
  # ROCm's packages look for each other without hints, so its roots go on the search path meanwhile.
  _crosscub_rocm_roots(_crosscub_roots)
  set(_crosscub_prefix_path "${CMAKE_PREFIX_PATH}")
  list(APPEND CMAKE_PREFIX_PATH ${_crosscub_roots})
  if(${CMAKE_FIND_PACKAGE_NAME}_FIND_QUIETLY)
    find_package(rocprim CONFIG QUIET)
  else()
    find_package(rocprim CONFIG)
  endif()
  set(CMAKE_PREFIX_PATH "${_crosscub_prefix_path}")
  if(rocprim_FOUND AND NOT HIPCUB_ROCPRIM_INCLUDE_DIR)
    set(HIPCUB_ROCPRIM_INCLUDE_DIR "${rocprim_INCLUDE_DIR}")
  endif()
endif()
_crosscub_check_backend("${_hipcub_language}" _crosscub_problem)
if(_crosscub_problem)
  return()
endif()
if(_hipcub_language STREQUAL "HIP")
  _crosscub_find_rocprim_headers(HIPCUB_ROCPRIM_INCLUDE_DIR)
endif()

if(NOT TARGET crosscub::dropin)
  _crosscub_define_targets("${_crosscub_include_dir}" ${_hipcub_language})
endif()

foreach(_crosscub_name IN ITEMS hipcub HIPCUB)
  set(${_crosscub_name}_INCLUDE_DIR "${_crosscub_include_dir}")
  set(${_crosscub_name}_INCLUDE_DIRS "${_crosscub_include_dir}")
  # hipCUB leaves these to PyTorch, which fills them itself.
  if(NOT PYTORCH_FOUND_HIP)
    set(${_crosscub_name}_LIBRARY hip::hipcub)
    set(${_crosscub_name}_LIBRARIES hip::hipcub)
  endif()
endforeach()
