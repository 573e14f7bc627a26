# find_package(libcudacxx) on AMD.
include("${CMAKE_CURRENT_LIST_DIR}/headers.cmake")
if(TARGET crosscub::detail::cccl AND NOT TARGET libcudacxx::libcudacxx)
  _crosscub_add_target(libcudacxx::libcudacxx crosscub::detail::cccl)
endif()
