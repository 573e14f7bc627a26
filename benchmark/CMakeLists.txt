find_package(benchmark REQUIRED)

file(GLOB families CONFIGURE_DEPENDS benchmark_*.cpp)
include(forwarded_cases.cmake)
set(own_kernel_families ${families})
list(FILTER own_kernel_families EXCLUDE REGEX "/benchmark_forwarded_[^/]*$")
_hipcub_add_program(crosscub_benchmark support/comparison.cpp ${own_kernel_families})
target_link_libraries(crosscub_benchmark PRIVATE forwarded_cases benchmark::benchmark)
_hipcub_set_speed_kernels(crosscub_benchmark 1)

# forwarded_cases stays optimised, since ccache has it so from test/work.
option(HIPCUB_UNOPTIMISED_BENCHMARKS "Only prove that the benchmarks compile and link" OFF)
if(HIPCUB_UNOPTIMISED_BENCHMARKS)
  target_compile_options(crosscub_benchmark PRIVATE -O0)
  if(HIPCUB_EMULATED AND CMAKE_HIP_ARCHITECTURES IN_LIST emulated_targets)
    target_compile_definitions(crosscub_benchmark PRIVATE CROSSCUB_TEST_TARGET=${CMAKE_HIP_ARCHITECTURES})
    target_compile_options(crosscub_benchmark PRIVATE "SHELL:-include test/support/one_target.hpp")
  endif()
endif()

# The same sources against AMD's hipCUB, if there is one beside rocPRIM or on CMAKE_INCLUDE_PATH.
set(with_hipcub "${CMAKE_CURRENT_BINARY_DIR}/with_hipcub")
file(REMOVE "${with_hipcub}/hipcub")
if(_hipcub_language STREQUAL "HIP")
  find_path(amd_hipcub hipcub/backend/rocprim/hipcub.hpp HINTS "${HIPCUB_ROCPRIM_INCLUDE_DIR}"
            NO_CACHE)
endif()
if(amd_hipcub)
  # The only folder on its include path, so that no header of ours can stand in for hipCUB's.
  file(MAKE_DIRECTORY "${with_hipcub}")
  file(CREATE_LINK "${amd_hipcub}/hipcub" "${with_hipcub}/hipcub" SYMBOLIC)
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${with_hipcub}/benchmark" SYMBOLIC)

  add_executable(crosscub_benchmark_hipcub EXCLUDE_FROM_ALL support/comparison.cpp ${families})
  target_include_directories(crosscub_benchmark_hipcub PRIVATE "${with_hipcub}")
  target_include_directories(crosscub_benchmark_hipcub SYSTEM PRIVATE "${HIPCUB_ROCPRIM_INCLUDE_DIR}")
  target_link_libraries(crosscub_benchmark_hipcub PRIVATE benchmark::benchmark)
  target_compile_definitions(crosscub_benchmark_hipcub PRIVATE BENCH_AMD_HIPCUB)
  target_compile_options(crosscub_benchmark_hipcub PRIVATE -w)
endif()
