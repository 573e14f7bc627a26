add_library(test_support STATIC support/harness.cpp support/main.cpp)
_hipcub_compile_for_gpu(test_support)
target_link_libraries(test_support PUBLIC GTest::gtest)

# The program test_NAME, from test_NAME.cpp.
function(add_suite name)
  _hipcub_add_program(test_${name} test_${name}.cpp)
  target_link_libraries(test_${name} PRIVATE test_support)
  # Optimising the host's side of a test costs more time than it saves.
  target_compile_options(test_${name} PRIVATE "$<$<COMPILE_LANGUAGE:HIP>:SHELL:-Xarch_host -O1>")
  gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       NO_PRETTY_TYPES PROPERTIES TIMEOUT 600)
endfunction()

foreach(suite IN ITEMS
        adjacent_difference
        histogram_channels
        histogram_even_float
        histogram_even_integer
        histogram_kernel
        histogram_range
        iterators
        large_counts
        large_items
        radix_sort
        radix_sort_decomposed
        reduce
        reduce_by_key
        reduce_extremum
        scan
        scan_by_key
        split_launches)
  add_suite(${suite})
endforeach()

# Only CUDA has launches from inside a kernel.
if(_hipcub_language STREQUAL "CUDA")
  add_suite(from_kernel)
  set_target_properties(test_from_kernel PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
endif()

add_subdirectory(compile)
if(HIPCUB_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
