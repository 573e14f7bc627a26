add_cuda_suite(client_types)
add_cuda_suite(cuda_iterators)
add_cuda_suite(cuda_std)
add_cuda_suite(environments)
add_cuda_suite(graph_search LABELS wave_size)
add_cuda_suite(llm_kernels LABELS wave_size nvidia_sample)
add_cuda_suite(own_algorithms LABELS wave_size)
add_cuda_suite(rasteriser LABELS wave_size)
add_cuda_suite(top_k_client)
if(has_libcudacxx)
  add_nvcc_suite(libcudacxx LABELS wave_size)
else()
  add_skipped_test(Libcudacxx "found none of NVIDIA's libcu++: set CROSSCUB_LIBCUDACXX")
endif()

# On NVIDIA, <cub/...> is NVIDIA's own.
if(NOT _hipcub_language STREQUAL "HIP")
  return()
endif()

add_cuda_suite(older_cub)
# These test what serves where libcu++ is not installed.
foreach(suite IN ITEMS cuda_std graph_search llm_kernels own_algorithms rasteriser top_k_client)
  target_compile_definitions(test_${suite} PRIVATE CROSSCUB_NO_LIBCUDACXX)
endforeach()

set(front_end ${gpu_compiler} --offload-host-only -fsyntax-only -Wall -Wextra -Werror
              "-I${PROJECT_SOURCE_DIR}/dropin")

# A header that only includes another stands alone if that one does, so those are checked together.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/dropin"
     "${PROJECT_SOURCE_DIR}/dropin/cub/*" "${PROJECT_SOURCE_DIR}/dropin/cuda/*")
# Only libcu++ itself includes its internal headers, but for these.
list(FILTER headers EXCLUDE REGEX "/__([b-df-z]|a[^l])")
set(all_includes "")
set(includes_of_libcudacxx "")
foreach(header IN LISTS headers)
  file(STRINGS "${PROJECT_SOURCE_DIR}/dropin/${header}" needs
       REGEX "libcudacxx/(required|begin_sm_70|unavailable)")
  if(header MATCHES "^cuda/" AND NOT needs MATCHES "unavailable" AND EXISTS "${libcudacxx}/${header}")
    string(APPEND includes_of_libcudacxx "#include <${header}>\n")
  endif()
  if(needs)
    continue()
  endif()
  string(APPEND all_includes "#include <${header}>\n")
  file(STRINGS "${PROJECT_SOURCE_DIR}/dropin/${header}" has_content REGEX "^#pragma once")
  if(has_content)
    set(without_cub "")
    if(header MATCHES "^cuda/")
      set(without_cub -DWITHOUT_CUB)
    endif()
    add_lone_header_test("${PROJECT_SOURCE_DIR}/dropin" ${header} crosscub/cub/primitives.hpp
                         ${without_cub})
  endif()
endforeach()
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${all_includes}")
add_front_end_test(CubClient.INCLUDES_EVERY_HEADER all_headers.cpp)

if(has_libcudacxx)
  file(CONFIGURE OUTPUT libcudacxx.cpp CONTENT "${includes_of_libcudacxx}")
  add_test(NAME Libcudacxx.EveryHeaderCompilesWithoutTheWrapper
           COMMAND ${cached} ${gpu_compiler} --offload-device-only --offload-arch=${default_target}
                   -fsyntax-only -Wall -Wextra -Werror ${with_libcudacxx} libcudacxx.cpp)
endif()

write_lone_include(runtime.cpp cuda_runtime.h cuda_bf16.h cooperative_groups.h mma.h)
add_front_end_test(CubClient.RUNTIME_AFTER_SHORT_MACROS -DWITHOUT_CUB runtime.cpp)

# What is needed of libhipcxx for its case.
set(stand_in "${CMAKE_CURRENT_BINARY_DIR}/libhipcxx")
foreach(header IN ITEMS cuda/functional cuda/std/functional cuda/std/type_traits cuda/std/version
                        hip/std/version)
  file(CONFIGURE OUTPUT "${stand_in}/${header}" CONTENT "#include <stand_in.h>\n")
endforeach()
file(CONFIGURE OUTPUT "${stand_in}/stand_in.h" CONTENT [[
#pragma once
#include <type_traits>
#define CCCL_VERSION 2002000
namespace cuda::std {
using ::std::common_type_t, ::std::is_floating_point;
constexpr bool kStandIn = true;
}
]])
set(flags_of_LIBHIPCXX_SERVES_INSTEAD -isystem "${stand_in}")

set(clients "${CMAKE_CURRENT_SOURCE_DIR}/front_end.cpp")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${clients}")
file(STRINGS "${clients}" cases REGEX "^#ifdef ")
list(TRANSFORM cases REPLACE "^#ifdef " "")
foreach(case IN LISTS cases)
  add_front_end_test(CubClient.${case} -D${case} ${flags_of_${case}} "${clients}")
endforeach()
