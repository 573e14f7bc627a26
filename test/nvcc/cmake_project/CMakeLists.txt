# A project written for NVIDIA's toolkit, with each kind of target that CUDA projects have.
cmake_minimum_required(VERSION 3.18)
project(cuda_project LANGUAGES CXX CUDA)

find_package(CUDAToolkit 12.9 REQUIRED)
find_package(CCCL 2.8 REQUIRED)
find_package(Thrust REQUIRED CONFIG)
find_package(OpenMP REQUIRED COMPONENTS CXX)
thrust_create_target(Thrust HOST CPP DEVICE CUDA)
add_compile_options($<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:-DSEEN_AS_NVCC>)

# The program's own device link covers this library. Each of the other two has its own.
add_library(callee STATIC callee.cu)
add_library(first STATIC part.cu)
add_library(second STATIC part.cu)
target_compile_definitions(first PRIVATE PART=first NUMBER=1)
target_compile_definitions(second PRIVATE PART=second NUMBER=2)
set_target_properties(first second PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON)

add_library(shared SHARED shared.cu)
set_target_properties(shared PROPERTIES CUDA_ARCHITECTURES "75-real;90" CUDA_RUNTIME_LIBRARY Shared)
target_compile_options(shared PRIVATE -Xcompiler=-fopenmp)
target_link_libraries(shared PRIVATE CCCL::CCCL OpenMP::OpenMP_CXX)

add_executable(mixed main.cpp)
target_link_libraries(mixed PRIVATE first second shared Thrust CUDA::cudart_static CUDA::cuda_driver
                                    OpenMP::OpenMP_CXX)

add_executable(only_cuda caller.cu)
target_link_libraries(only_cuda PRIVATE callee)
set_target_properties(callee first second only_cuda PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
