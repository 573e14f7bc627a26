# find_package(CCCL) on AMD. Its Thrust is rocThrust.
cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/thrust.cmake")
if(NOT TARGET crosscub::detail::cccl)
  return()
endif()

if(NOT TARGET CCCL::CCCL)
  _crosscub_add_target(CCCL::CUB CUB::CUB)
  _crosscub_add_target(CCCL::libcudacxx libcudacxx::libcudacxx)
  _crosscub_add_target(CCCL::CCCL CCCL::CUB CCCL::libcudacxx)
  if(TARGET Thrust::Thrust)
    thrust_create_target(CCCL::Thrust FROM_OPTIONS ADVANCED GLOBAL
                         HOST_OPTION CCCL_THRUST_HOST_SYSTEM DEVICE_OPTION CCCL_THRUST_DEVICE_SYSTEM)
    target_link_libraries(CCCL::CCCL INTERFACE CCCL::Thrust)
  endif()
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
