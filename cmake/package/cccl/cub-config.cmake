# find_package(CUB) on AMD.
include("${CMAKE_CURRENT_LIST_DIR}/headers.cmake")
if(TARGET crosscub::detail::cccl AND NOT TARGET CUB::CUB)
  _crosscub_add_target(CUB::CUB crosscub::detail::cccl)
endif()
