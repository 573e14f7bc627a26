cmake_minimum_required(VERSION 3.25)
project(installed CXX)

find_package(hipcub 4 REQUIRED)

# The host's compiler builds what is not named, and can call the runtime.
file(CONFIGURE OUTPUT wait.cpp CONTENT [[
#include <cuda_runtime.h>
cudaError_t wait_for_gpu() { return cudaDeviceSynchronize(); }
]])
add_executable(cuda_sum ../src/main.cpp wait.cpp)
crosscub_compile_for_gpu(cuda_sum ../src/cuda_sum.cu)

add_executable(hipcub_sum ../src/main.cpp)
crosscub_compile_for_gpu(hipcub_sum ../src/hipcub_sum.cpp)
