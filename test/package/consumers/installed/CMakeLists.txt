cmake_minimum_required(VERSION 3.25)
project(installed CXX)

find_package(hipcub 4 REQUIRED)

add_executable(cuda_sum ../src/main.cpp)
crosscub_compile_for_gpu(cuda_sum ../src/cuda_sum.cu)
add_executable(hipcub_sum ../src/main.cpp)
crosscub_compile_for_gpu(hipcub_sum ../src/hipcub_sum.cpp)
