add_suite(thrust_algorithms)
add_suite(thrust_iterators)
add_suite(thrust_policy)
