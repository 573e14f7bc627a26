# find_package(CUB) on AMD. No default search reaches this folder: a user opts in by naming it.
if(NOT TARGET crosscub::dropin)
  include("${CMAKE_CURRENT_LIST_DIR}/../hipcub-config.cmake")
endif()
if(TARGET crosscub::dropin AND NOT TARGET CUB::CUB)
  _crosscub_add_target(CUB::CUB crosscub::dropin)
endif()
