# find_package(CCCL) on AMD. Its Thrust is rocThrust.
cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/cub-config.cmake")
if(NOT TARGET crosscub::dropin)
  return()
endif()

if(NOT TARGET CCCL::CCCL)
  _crosscub_add_target(CCCL::CUB CUB::CUB)
  _crosscub_add_target(CCCL::libcudacxx crosscub::dropin)
  _crosscub_add_target(CCCL::CCCL CCCL::CUB CCCL::libcudacxx)
  # Only its headers: roc::rocthrust would compile the host's sources as HIP too.
  block(SCOPE_FOR VARIABLES)
    _crosscub_rocm_roots(roots)
    list(TRANSFORM roots APPEND /include)
    find_path(_crosscub_rocthrust thrust/rocthrust_version.hpp HINTS ${roots} NO_CACHE)
    if(_crosscub_rocthrust)
      _crosscub_add_target(CCCL::Thrust crosscub::dropin)
      target_include_directories(CCCL::Thrust SYSTEM INTERFACE "${_crosscub_rocthrust}")
      target_link_libraries(CCCL::CCCL INTERFACE CCCL::Thrust)
    endif()
  endblock()
endif()

foreach(_crosscub_component IN LISTS CCCL_FIND_COMPONENTS)
  # NVIDIA's package takes these names in any case.
  string(TOLOWER "${_crosscub_component}" _crosscub_name)
  if(_crosscub_name MATCHES "^(cub|libcudacxx)$"
     OR (_crosscub_name STREQUAL "thrust" AND TARGET CCCL::Thrust))
    set(CCCL_${_crosscub_component}_FOUND TRUE)
  elseif(CCCL_FIND_REQUIRED_${_crosscub_component})
    set(CCCL_FOUND FALSE)
    string(CONCAT CCCL_NOT_FOUND_MESSAGE "There is no component ${_crosscub_component} on AMD. "
           "crosscub has CUB, libcudacxx and, where rocThrust is installed, Thrust.")
  endif()
endforeach()
