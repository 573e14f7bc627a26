cmake_minimum_required(VERSION 3.25)
project(separable CXX)

find_package(hipcub REQUIRED)

add_library(kernels STATIC kernel.cu square.cu)
crosscub_compile_for_gpu(kernels)
set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON)

add_executable(cuda_sum ../src/main.cpp)
target_link_libraries(cuda_sum PRIVATE kernels)
