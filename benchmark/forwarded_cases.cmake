# The cases of the forwarded calls, which the benchmark times and test/work counts. Both compile them
# with one command, so that ccache serves the second.
include_guard(GLOBAL)

file(GLOB forwarded_sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/benchmark_forwarded_*.cpp")
add_library(forwarded_cases OBJECT ${forwarded_sources})
_hipcub_compile_for_gpu(forwarded_cases)
# They have the default routing, beside sources that may have another.
_hipcub_set_speed_kernels(forwarded_cases default)
target_compile_definitions(forwarded_cases PRIVATE HIPCUB_INLINE_NAMESPACE=default_routing)
