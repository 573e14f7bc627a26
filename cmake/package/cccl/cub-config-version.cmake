# The version of CUB and CCCL whose interface dropin/ provides.
cmake_policy(VERSION 3.25)
set(PACKAGE_VERSION 3.4.2.0)

if(PACKAGE_FIND_VERSION_MAJOR EQUAL 3 AND PACKAGE_FIND_VERSION VERSION_LESS_EQUAL PACKAGE_VERSION)
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
if(PACKAGE_FIND_VERSION VERSION_EQUAL PACKAGE_VERSION)
  set(PACKAGE_VERSION_EXACT TRUE)
endif()

# Unless the project is configured for AMD, the search goes on to NVIDIA's package.
include("${CMAKE_CURRENT_LIST_DIR}/../backend.cmake")
_crosscub_choose_language(language)
if(NOT language STREQUAL "HIP")
  set(PACKAGE_VERSION "${PACKAGE_VERSION} (crosscub's, for AMD only)")
  set(PACKAGE_VERSION_UNSUITABLE TRUE)
endif()
