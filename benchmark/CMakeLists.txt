find_package(benchmark REQUIRED)

file(GLOB families CONFIGURE_DEPENDS benchmark_*.cpp)
_hipcub_add_program(crosscub_benchmark support/comparison.cpp ${families})
target_link_libraries(crosscub_benchmark PRIVATE benchmark::benchmark)
target_compile_definitions(crosscub_benchmark PRIVATE CROSSCUB_SPEED_KERNELS=1)
