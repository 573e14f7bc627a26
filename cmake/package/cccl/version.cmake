# The version of CCCL whose interface dropin/ provides, for each of its packages.
cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/../backend.cmake")
set(PACKAGE_VERSION 3.4.2.0)

_crosscub_choose_language(language)
_crosscub_find_wrapper(wrapper)
# crosscub-nvcc also builds source that was written for older versions.
if((PACKAGE_FIND_VERSION_MAJOR EQUAL 3 OR (wrapper AND language STREQUAL "CUDA"))
   AND PACKAGE_FIND_VERSION VERSION_LESS_EQUAL PACKAGE_VERSION)
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
if(PACKAGE_FIND_VERSION VERSION_EQUAL PACKAGE_VERSION)
  set(PACKAGE_VERSION_EXACT TRUE)
endif()

# Unless the project is configured for AMD, the search goes on to NVIDIA's package.
if(NOT language STREQUAL "HIP" AND NOT wrapper)
  set(PACKAGE_VERSION "${PACKAGE_VERSION} (crosscub's, for AMD only)")
  set(PACKAGE_VERSION_UNSUITABLE TRUE)
elseif(language STREQUAL "CUDA" AND PROJECT_NAME MATCHES "^(CCCL|CUB|Thrust|libcudacxx)$")
  # The packages of a project's own copy need each other. crosscub-nvcc passes over their headers.
  set(PACKAGE_VERSION "${PACKAGE_VERSION} (crosscub's, but the project has a copy of its own)")
  set(PACKAGE_VERSION_UNSUITABLE TRUE)
endif()
