# A project written for NVIDIA's packages, switched to the HIP language.
cmake_minimum_required(VERSION 3.25)
project(cccl CXX HIP)

set_source_files_properties(../src/cuda_sum.cu PROPERTIES LANGUAGE HIP)

find_package(CUB 3.0 REQUIRED)
add_executable(with_cub ../src/main.cpp ../src/cuda_sum.cu)
target_link_libraries(with_cub PRIVATE CUB::CUB)
math(EXPR version "${CUB_VERSION_MAJOR} * 100000 + ${CUB_VERSION_MINOR} * 100 + ${CUB_VERSION_PATCH}")
target_compile_definitions(with_cub PRIVATE PACKAGE_VERSION=${version})

find_package(CCCL 3.4.2 REQUIRED COMPONENTS CUB libcudacxx OPTIONAL_COMPONENTS Thrust)
add_executable(with_cccl ../src/main.cpp ../src/cuda_sum.cu)
target_link_libraries(with_cccl PRIVATE CCCL::CCCL)
