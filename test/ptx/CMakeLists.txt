list(GET CMAKE_${_hipcub_language}_ARCHITECTURES 0 first_architecture)
if(first_architecture MATCHES "^[5-8][0-9]($|-)")
  add_skipped_test(Ptx.Instructions "NVIDIA has some of these instructions from sm_90 on")
  return()
endif()

add_nvcc_suite(ptx_threads ARCHITECTURE 90 LABELS wave_size)
add_nvcc_suite(ptx_arithmetic ARCHITECTURE 90)
target_link_libraries(test_ptx_arithmetic PRIVATE conformance_harness)
if(_hipcub_language STREQUAL "HIP")
  add_test_to_suite(ptx_arithmetic Approximate.ptx_arithmetic test_ptx_arithmetic
                    --gtest_filter=*Approximations)
  set_tests_properties(Approximate.ptx_arithmetic PROPERTIES ENVIRONMENT HIPEMU_APPROXIMATE=1)
endif()
