add_cuda_suite(cuda_calls)
add_cuda_suite(cuda_intrinsics)
add_cuda_suite(cuda_warps)

if(_hipcub_language STREQUAL "HIP")
  add_cuda_suite(cuda_beside_hip)
  include(compile/checks.cmake)
endif()
