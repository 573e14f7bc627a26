# find_package(Thrust) on AMD.
include("${CMAKE_CURRENT_LIST_DIR}/thrust.cmake")
if(TARGET crosscub::detail::cccl AND NOT TARGET Thrust::Thrust)
  set(${CMAKE_FIND_PACKAGE_NAME}_FOUND FALSE)
  set(${CMAKE_FIND_PACKAGE_NAME}_NOT_FOUND_MESSAGE "Thrust on AMD is rocThrust. Install it.")
endif()
