foreach(suite IN ITEMS
        adjacent_difference
        batched_copy
        dispatch
        find
        float8_keys
        for
        histogram_channels
        histogram_even_float
        histogram_even_integer
        histogram_kernel
        histogram_range
        large_counts
        large_items
        large_items_composed
        mdspan
        merge
        partition
        radix_sort
        radix_sort_decomposed
        reduce
        reduce_by_key
        reduce_extremum
        run_length_encode
        scan
        scan_by_key
        segmented_reduce
        segmented_scan
        segmented_sort
        select
        single_call
        single_call_forms
        split_launches
        top_k
        transform)
  add_suite(${suite})
endforeach()

# These reach kernels of ours whatever the switch for speed kernels says.
foreach(suite IN ITEMS batched_copy find histogram_channels histogram_even_float histogram_even_integer
                       histogram_kernel histogram_range segmented_scan split_launches top_k)
  add_spill_check(${suite})
endforeach()

# The same tests on the vendor's segmented sort, which by default serves few calls or none.
_hipcub_add_program(test_segmented_sort_forwarded test_segmented_sort.cpp)
target_link_libraries(test_segmented_sort_forwarded PRIVATE test_support)
target_compile_definitions(test_segmented_sort_forwarded PRIVATE CROSSCUB_SPEED_KERNELS=0)
register_suite(segmented_sort_forwarded TEST_PREFIX Forwarded.)

if(_hipcub_language STREQUAL "HIP")
  add_suite(captured_memsets ENVIRONMENT HIPEMU_RUNTIME=7.0)
endif()

add_suite(soak)
target_compile_definitions(test_soak PRIVATE CROSSCUB_SPEED_KERNELS=1)

# Each of these tests takes over 13 GB, so side by side they would exhaust any device's memory.
add_suite(large_buffers RESOURCE_LOCK device_memory)

# Only CUDA has launches from inside a kernel.
if(_hipcub_language STREQUAL "CUDA")
  add_suite(from_kernel)
  set_target_properties(test_from_kernel PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
endif()

# On NVIDIA only these reach the vendor's calls that a speed kernel takes whole. On AMD the plain
# suites reach those that rocPRIM serves.
if(_hipcub_language STREQUAL "CUDA")
  foreach(suite IN ITEMS histogram_channels histogram_even_float histogram_even_integer
                         histogram_range segmented_reduce segmented_scan top_k)
    _hipcub_add_program(test_${suite}_forwarded test_${suite}.cpp)
    target_link_libraries(test_${suite}_forwarded PRIVATE test_support)
    target_compile_definitions(test_${suite}_forwarded PRIVATE CROSSCUB_SPEED_KERNELS=0)
    register_suite(${suite}_forwarded TEST_PREFIX Forwarded.)
  endforeach()
endif()
