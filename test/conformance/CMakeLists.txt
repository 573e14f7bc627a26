label_folder(wave_size)

add_library(conformance_harness STATIC formats.cu harness.cu inputs.cu)
_hipcub_compile_for_gpu(conformance_harness)
target_link_libraries(conformance_harness PUBLIC crosscub::dropin GTest::gtest_main)
# The harness has no kernel.
target_compile_options(conformance_harness PRIVATE "$<$<COMPILE_LANGUAGE:HIP>:--offload-host-only>")

# The program test_NAME, from a source whose checks are written with harness.cuh.
function(add_conformance_program name source)
  _hipcub_add_program(test_${name} ${source})
  target_link_libraries(test_${name} PRIVATE conformance_harness)
  register_suite(${name})
endfunction()

# The suites NAME and NAME_fast_math, both from test_NAME.cu. On AMD the second has the flags that
# crosscub-nvcc makes of --use_fast_math.
function(add_numeric_suites name)
  add_conformance_program(${name} test_${name}.cu)
  add_conformance_program(${name}_fast_math test_${name}.cu)
  target_compile_definitions(test_${name}_fast_math PRIVATE CONFORMANCE_FAST_MATH)
  if(_hipcub_language STREQUAL "HIP")
    target_compile_options(test_${name}_fast_math PRIVATE -fgpu-approx-transcendentals
                           -fgpu-flush-denormals-to-zero -fno-hip-fp32-correctly-rounded-divide-sqrt)
  else()
    target_compile_options(test_${name}_fast_math PRIVATE --use_fast_math)
  endif()
endfunction()

add_cuda_suite(cub_names)
add_subdirectory(runtime)

add_cuda_suite(types)
target_compile_definitions(test_types PRIVATE __NV_NO_VECTOR_DEPRECATION_DIAG)
add_numeric_suites(float16)
add_cuda_suite(float16_switches)
add_numeric_suites(narrow_floats)
foreach(suite narrow_floats narrow_floats_fast_math)
  target_compile_definitions(test_${suite} PRIVATE __NV_NO_VECTOR_DEPRECATION_DIAG)
endforeach()
list(GET CMAKE_${_hipcub_language}_ARCHITECTURES 0 first_architecture)
if(first_architecture MATCHES "^[5-8][0-9]($|-)")
  add_skipped_test(NewerKernels "NVIDIA has these features from sm_90 on")
else()
  add_nvcc_suite(newer_kernels ARCHITECTURE 90)
endif()
if(_hipcub_language STREQUAL "HIP")
  add_cuda_suite(types_beside_hip)
endif()

add_conformance_program(conformance_integers test_conformance_integers.cu)
foreach(name conformance_headers conformance_math conformance_rounding)
  add_numeric_suites(${name})
  # By default the emulator's roots and logarithms are more exact than the hardware's.
  foreach(suite ${name} ${name}_fast_math)
    if(_hipcub_language STREQUAL "HIP")
      add_test_to_suite(${suite} Approximate.${suite} test_${suite})
      set_tests_properties(Approximate.${suite} PROPERTIES ENVIRONMENT HIPEMU_APPROXIMATE=1)
    endif()
  endforeach()
endforeach()
# nvcc needs this for <cmath>'s functions of integers, and then warns of the references' long double.
target_compile_options(test_conformance_math PRIVATE
                       "$<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr;--diag-suppress=20208>")
