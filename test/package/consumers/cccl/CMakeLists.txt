# A project written for NVIDIA's packages, with the language GPU_LANGUAGE: HIP or CUDA.
cmake_minimum_required(VERSION 3.25)
project(cccl CXX ${GPU_LANGUAGE})

set_source_files_properties(../src/cuda_sum.cu PROPERTIES LANGUAGE ${GPU_LANGUAGE})
add_compile_options($<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda>)

find_package(CUB 3.0 REQUIRED)
add_executable(with_cub ../src/main.cpp ../src/cuda_sum.cu)
target_link_libraries(with_cub PRIVATE CUB::CUB)

find_package(CCCL 3.0.1 REQUIRED COMPONENTS CUB libcudacxx OPTIONAL_COMPONENTS Thrust)
add_executable(with_cccl ../src/main.cpp ../src/cuda_sum.cu)
target_link_libraries(with_cccl PRIVATE CCCL::CCCL)
