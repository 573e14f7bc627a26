# What find_package(hipcub) reads in an installed tree.
if(CMAKE_VERSION VERSION_LESS 3.25)
  set(_crosscub_problem "crosscub needs CMake 3.25 or later.")
elseif(EXISTS "${CMAKE_CURRENT_LIST_DIR}/../load_checkout.cmake")
  set(_crosscub_problem "This is a checkout of crosscub. Install it, or use add_subdirectory.")
else()
  # Through a link such as /lib to /usr/lib, the way up would miss the prefix.
  get_filename_component(_crosscub_include_dir "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
  get_filename_component(_crosscub_include_dir "${_crosscub_include_dir}/../../../include/crosscub"
                         ABSOLUTE)
  include("${CMAKE_CURRENT_LIST_DIR}/load.cmake")
endif()
if(_crosscub_problem)
  set(${CMAKE_FIND_PACKAGE_NAME}_FOUND FALSE)
  set(${CMAKE_FIND_PACKAGE_NAME}_NOT_FOUND_MESSAGE "${_crosscub_problem}")
endif()
