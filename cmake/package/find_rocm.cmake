# Finds a project's ROCm.
cmake_policy(VERSION 3.25)

# The folders that may be this project's ROCm, likeliest first.
function(_crosscub_rocm_roots result)
  # crosscub-nvcc's modules hold the script, in a checkout and in an installed tree.
  file(REAL_PATH "${CMAKE_CURRENT_FUNCTION_LIST_DIR}" here)
  set(finder "${here}/../../dropin/bin/crosscub_nvcc/find_rocm.sh")
  if(NOT EXISTS "${finder}")
    set(finder "${here}/../../../share/crosscub/crosscub_nvcc/find_rocm.sh")
  endif()
  execute_process(COMMAND bash "${finder}" roots
                          ${CMAKE_HIP_COMPILER_ROCM_ROOT} ${HIP_PACKAGE_PREFIX_DIR} ${ROCM_PATH}
                          $ENV{ROCM_PATH} ${CMAKE_HIP_COMPILER} $ENV{HIPCXX} ${CMAKE_CXX_COMPILER}
                  OUTPUT_VARIABLE roots OUTPUT_STRIP_TRAILING_WHITESPACE)
  string(REPLACE "\n" ";" roots "${roots}")
  list(REMOVE_DUPLICATES roots)
  set(${result} ${roots} PARENT_SCOPE)
endfunction()

function(_crosscub_find_rocprim_headers result)
  _crosscub_rocm_roots(roots)
  list(TRANSFORM roots APPEND /include)
  find_path(HIPCUB_ROCPRIM_INCLUDE_DIR rocprim/rocprim_version.hpp HINTS ${roots} NO_CACHE)
  set(${result} "${HIPCUB_ROCPRIM_INCLUDE_DIR}" PARENT_SCOPE)
endfunction()
