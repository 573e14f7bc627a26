# Finds a project's ROCm.
cmake_policy(VERSION 3.25)

# The folders that may be this project's ROCm, likeliest first.
function(_crosscub_rocm_roots result)
  set(roots ${CMAKE_HIP_COMPILER_ROCM_ROOT} ${HIP_PACKAGE_PREFIX_DIR} ${ROCM_PATH} $ENV{ROCM_PATH})
  foreach(compiler IN ITEMS "${CMAKE_HIP_COMPILER}" "$ENV{HIPCXX}" "${CMAKE_CXX_COMPILER}")
    if(compiler MATCHES "^(.+)/lib/llvm/bin/[^/]+$" OR compiler MATCHES "^(.+)/llvm/bin/[^/]+$"
       OR compiler MATCHES "^(.+)/bin/(hipcc|amdclang[+][+])$")
      list(APPEND roots "${CMAKE_MATCH_1}")
    endif()
  endforeach()
  set(${result} ${roots} /opt/rocm PARENT_SCOPE)
endfunction()

function(_crosscub_find_rocprim_headers result)
  _crosscub_rocm_roots(roots)
  list(TRANSFORM roots APPEND /include)
  find_path(HIPCUB_ROCPRIM_INCLUDE_DIR rocprim/rocprim_version.hpp HINTS ${roots} NO_CACHE)
  set(${result} "${HIPCUB_ROCPRIM_INCLUDE_DIR}" PARENT_SCOPE)
endfunction()
