add_suite(thrust_algorithms)
# With one block at a time, a scan that overwrites keys which the next block needs always fails.
add_suite(thrust_iterators ENVIRONMENT HIPEMU_RESIDENT_BLOCKS=1)
add_suite(thrust_policy LABELS nvidia_sample)
add_cuda_suite(thrust_cuda_system)
