# Loads the library from the checkout, for its own programs or for a parent project.

set(_crosscub_include_dir "${PROJECT_SOURCE_DIR}")
include("${CMAKE_CURRENT_LIST_DIR}/package/load.cmake")
if(_crosscub_problem)
  message(FATAL_ERROR "${_crosscub_problem}")
endif()

# The target's name in hipCUB's source tree.
if(NOT TARGET hipcub)
  add_library(hipcub ALIAS hip::hipcub)
endif()

# What find_package(hipcub) reads after FetchContent_Declare(hipcub ... OVERRIDE_FIND_PACKAGE).
file(CONFIGURE OUTPUT "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/hipcub-extra.cmake" CONTENT [[
set(_crosscub_include_dir "@PROJECT_SOURCE_DIR@")
include("@PROJECT_SOURCE_DIR@/cmake/package/load.cmake")
]] @ONLY)
