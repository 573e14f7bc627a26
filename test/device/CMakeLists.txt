# Suites with labels or settings come first. Every other test_NAME.cpp is added after them.

add_suite(batched_copy LABELS sanitize wave_size)
add_suite(find LABELS sanitize)
add_suite(histogram_kernel LABELS sanitize wave_size)
add_suite(segmented_scan LABELS sanitize wave_size)
add_suite(single_call LABELS sanitize)
add_suite(top_k LABELS sanitize wave_size)

add_suite(unoptimised LABELS wave_size)
target_compile_options(test_unoptimised PRIVATE $<IF:$<COMPILE_LANGUAGE:HIP>,-O0,-G>)

add_suite(volatile_and_mutable)
_hipcub_set_speed_kernels(test_volatile_and_mutable 1)

# add_fast_math_suite(NAME FLAG...): test_fast_math.cpp, built with those flags.
function(add_fast_math_suite name)
  _hipcub_add_program(test_${name} test_fast_math.cpp)
  target_link_libraries(test_${name} PRIVATE test_support)
  register_suite(${name} TEST_PREFIX ${name}.)
  list(JOIN ARGN " " flags)
  target_compile_options(test_${name} PRIVATE "SHELL:${flags}")
endfunction()
if(_hipcub_language STREQUAL "HIP")
  add_fast_math_suite(fast_math -Xarch_host -O2 -ffast-math -Wno-nan-infinity-disabled)
  add_fast_math_suite(fast_math_on_host -Xarch_host -O1 -Xarch_host -ffast-math -Wno-nan-infinity-disabled)
  add_fast_math_suite(no_nans_on_device -Xarch_device -fno-honor-nans -Wno-nan-infinity-disabled)
else()
  add_fast_math_suite(fast_math --use_fast_math -Xcompiler=-ffast-math)
endif()

if(_hipcub_language STREQUAL "HIP")
  add_suite(captured_memsets ENVIRONMENT HIPEMU_RUNTIME=7.0)
endif()

add_suite(single_call_units)
target_sources(test_single_call_units PRIVATE single_call_per_thread_unit.cpp)
set_source_files_properties(single_call_per_thread_unit.cpp PROPERTIES LANGUAGE ${_hipcub_language}
  COMPILE_OPTIONS "$<IF:$<COMPILE_LANGUAGE:HIP>,-fgpu-default-stream,--default-stream>=per-thread")

add_suite(soak LABELS sanitize)
_hipcub_set_speed_kernels(test_soak 1)

# Each of these tests takes over 13 GB, so side by side they would exhaust any device's memory.
add_suite(large_buffers RESOURCE_LOCK device_memory)

# Only CUDA has launches from inside a kernel.
if(_hipcub_language STREQUAL "CUDA")
  add_suite(from_kernel LABELS nvidia_sample)
  set_target_properties(test_from_kernel PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
endif()

# Those named here are for one vendor only.
add_other_suites(EXCEPT captured_memsets from_kernel)

if(_hipcub_language STREQUAL "HIP")
  # Each of these has every call, and takes minutes to optimise fully.
  foreach(suite IN ITEMS items_without_constructor volatile_and_mutable)
    target_compile_options(test_${suite} PRIVATE "SHELL:-Xarch_device -O1" -Wno-pass-failed)
  endforeach()
endif()

# These reach kernels of ours whatever the switch for speed kernels says.
foreach(suite IN ITEMS batched_copy find histogram_channels histogram_even_float histogram_even_integer
                       histogram_kernel histogram_range segmented_scan split_launches top_k)
  add_spill_check(${suite})
endforeach()

if(_hipcub_language STREQUAL "HIP")
  set(front_end ${gpu_compiler} --offload-arch=${default_target} --offload-device-only -fsyntax-only)
else()
  set(front_end ${gpu_compiler} --ptx -fdevice-syntax-only -o /dev/null)
endif()
foreach(definition IN ITEMS CROSSCUB_SPEED_KERNELS DEVICE_ONLY_CONSTRUCTORS)
  add_test(NAME EveryCallThroughProxies.${definition}
           COMMAND ${cached} ${front_end} -D${definition}
                   "${CMAKE_CURRENT_SOURCE_DIR}/every_call_through_proxies.cpp")
endforeach()
