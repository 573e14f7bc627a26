# What must compile for AMD, and what must not.

set(dropin "${PROJECT_SOURCE_DIR}/dropin")
set(here "${CMAKE_CURRENT_LIST_DIR}")
list(GET CMAKE_HIP_ARCHITECTURES 0 architecture)
set(strict_dropin -Wall -Wextra -Werror "-I${dropin}")
set(host_compiler ${cached} "${CMAKE_HIP_COMPILER}" ${strict_dropin} "-I${PROJECT_SOURCE_DIR}"
                  -isystem "${HIPCUB_ROCPRIM_INCLUDE_DIR}")
set(hip ${gpu_compiler} ${strict_dropin} "--offload-arch=${architecture}")
set(front_end ${hip} --offload-host-only -fsyntax-only)
set(as_nvcc -include cuda_runtime.h)

# Many headers have the same text, and one stands for them all.
file(GLOB headers CONFIGURE_DEPENDS RELATIVE "${dropin}"
     "${dropin}/*.h" "${dropin}/cooperative_groups/*" "${dropin}/nv/*")
set(texts "")
set(all_includes "")
foreach(header IN LISTS headers)
  string(APPEND all_includes "#include <${header}>\n")
  file(SHA1 "${dropin}/${header}" text)
  if(NOT text IN_LIST texts)
    list(APPEND texts ${text})
    add_front_end_test(RuntimeHeaderStandsAlone.${header} -include ${header} /dev/null)
  endif()
endforeach()
set(all_headers "${CMAKE_CURRENT_BINARY_DIR}/all_headers.h")
file(CONFIGURE OUTPUT "${all_headers}" CONTENT "${all_includes}")

# A macro for a name that HIP lacks would otherwise fail only in the client that uses it.
file(GLOB tables CONFIGURE_DEPENDS "${dropin}/crosscub/runtime/*_names.h")
set(uses "")
foreach(table IN LISTS tables ITEMS "${dropin}/cuComplex.h" "${dropin}/math_constants.h")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${table}")
  file(STRINGS "${table}" definitions REGEX "^#define ")
  foreach(definition IN LISTS definitions)
    string(REGEX MATCH "^#define ([A-Za-z0-9_]+)" definition "${definition}")
    set(name ${CMAKE_MATCH_1})
    if(table MATCHES "constant[a-z_]*[.]h$" OR name MATCHES "^CU(DA)?_")
      string(APPEND uses "namespace names { using of_${name} = decltype(${name}); }\n")
    else()
      string(APPEND uses "namespace names { using ::${name}; }\n")
    endif()
  endforeach()
endforeach()
file(CONFIGURE OUTPUT names.cu CONTENT "${uses}")
if(is_rocm_6)
  add_skipped_test(RuntimeCompiles.EveryMappedName "ROCm 6 lacks the newer names")
else()
  add_front_end_test(RuntimeCompiles.EveryMappedName -Wno-deprecated-declarations
                     -include "${all_headers}" names.cu)
endif()

add_front_end_test(RuntimeCompiles.BesideTheClientsMacros ${as_nvcc} "${here}/client_macros.cu")
add_front_end_test(RuntimeCompiles.UncheckedCalls ${as_nvcc} "${here}/unchecked_calls.cu")
add_front_end_test(RuntimeCompiles.SwitchedOff -DCROSSCUB_NO_CUDA_RUNTIME
                   -DHIP_ENABLE_WARP_SYNC_BUILTINS ${as_nvcc} -include cuda.h -include cuda_bf16.h
                   -include cooperative_groups/reduce.h "${here}/switched_off.cpp")
add_test(NAME RuntimeCompiles.AsC COMMAND ${host_compiler} -fsyntax-only -x c "${here}/host_only.c")
add_test(NAME RuntimeCompiles.AsHostCxx11
         COMMAND ${host_compiler} -fsyntax-only -x c++ -std=c++11 "${here}/host_only.c")

add_front_end_test(RuntimeRejects.HIP_FIRST -include hip/hip_runtime.h ${as_nvcc} /dev/null
                   PRINTS "error: [^\n]*must come before HIP's headers")

# Without crosscub-nvcc they do not hold, since rocThrust would take the compiler for nvcc.
foreach(macro IN ITEMS __CUDACC__ __NVCC__)
  file(CONFIGURE OUTPUT ${macro}.cu CONTENT "\n#ifdef ${macro}\n#endif\n")
  add_front_end_test(RuntimeWarns.${macro} ${as_nvcc} ${macro}.cu
                     PRINTS "cu:2:8: [^\n]*holds only under crosscub-nvcc")
endforeach()

# Each "#ifdef CASE  // message" must fail with that message. Only the back end sees assembly.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${here}/rejected.cu")
file(STRINGS "${here}/rejected.cu" cases REGEX "^#ifdef ")
foreach(line IN LISTS cases)
  string(REGEX MATCH "^#ifdef ([A-Z0-9_]+) +// (.+)$" line "${line}")
  add_test(NAME RuntimeRejects.${CMAKE_MATCH_1}
           COMMAND ${hip} ${as_nvcc} --offload-device-only -c -o /dev/null -D${CMAKE_MATCH_1}
                   "${here}/rejected.cu")
  set_tests_properties(RuntimeRejects.${CMAKE_MATCH_1} PROPERTIES
                       PASS_REGULAR_EXPRESSION "error: [^\n]*${CMAKE_MATCH_2}")
endforeach()
