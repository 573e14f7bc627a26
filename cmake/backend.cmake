# Chooses the backend and enables its language, which it names in _hipcub_language.

include(CheckLanguage)

set(HIPCUB_BACKEND auto CACHE STRING "What the calls are forwarded to: auto, rocprim or cuda")
set_property(CACHE HIPCUB_BACKEND PROPERTY STRINGS auto rocprim cuda)

set(_hipcub_need_CUDA "nvcc, from NVIDIA's CUDA toolkit (set CMAKE_CUDA_COMPILER if it is not on the PATH)")
set(_hipcub_need_HIP "ROCm with rocPRIM (set CMAKE_HIP_COMPILER to its clang++)")

if(HIPCUB_BACKEND STREQUAL "cuda")
  set(_hipcub_candidates CUDA)
elseif(HIPCUB_BACKEND STREQUAL "rocprim")
  set(_hipcub_candidates HIP)
elseif(NOT HIPCUB_BACKEND STREQUAL "auto")
  message(FATAL_ERROR "HIPCUB_BACKEND is '${HIPCUB_BACKEND}'. Set it to auto, rocprim or cuda.")
elseif(CMAKE_HIP_COMPILER AND NOT CMAKE_CUDA_COMPILER)
  # The user, or the project that includes us, has chosen already.
  set(_hipcub_candidates HIP)
else()
  set(_hipcub_candidates CUDA HIP)
endif()

set(_hipcub_language "")
set(_hipcub_needs "")
foreach(_hipcub_candidate IN LISTS _hipcub_candidates)
  check_language(${_hipcub_candidate})
  if(CMAKE_${_hipcub_candidate}_COMPILER)
    set(_hipcub_language ${_hipcub_candidate})
    break()
  endif()
  # Look again next time, when it may have been installed.
  unset(CMAKE_${_hipcub_candidate}_COMPILER CACHE)
  list(APPEND _hipcub_needs "${_hipcub_need_${_hipcub_candidate}}")
endforeach()
if(NOT _hipcub_language)
  list(JOIN _hipcub_needs ", or " _hipcub_needs)
  message(FATAL_ERROR "crosscub found no compiler for HIPCUB_BACKEND=${HIPCUB_BACKEND}. Install "
                      "${_hipcub_needs}. Without a GPU, scripts/test sets up an emulated one.")
endif()
enable_language(${_hipcub_language})

if(_hipcub_language STREQUAL "HIP")
  find_path(HIPCUB_ROCPRIM_INCLUDE_DIR rocprim/rocprim_version.hpp
            HINTS "${CMAKE_HIP_COMPILER_ROCM_ROOT}/include")
  if(NOT HIPCUB_ROCPRIM_INCLUDE_DIR)
    message(FATAL_ERROR "crosscub needs rocPRIM on AMD. Install rocprim-dev (librocprim-dev on "
                        "Debian), or set HIPCUB_ROCPRIM_INCLUDE_DIR.")
  endif()
  message(STATUS "crosscub: rocPRIM backend, for ${CMAKE_HIP_ARCHITECTURES}")
else()
  message(STATUS "crosscub: CUB backend, for ${CMAKE_CUDA_ARCHITECTURES}")
endif()
