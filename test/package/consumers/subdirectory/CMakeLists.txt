# A parent project that checks what add_subdirectory leaves behind.
cmake_minimum_required(VERSION 3.25)
project(parent CXX)
enable_testing()

# Names that crosscub must leave free.
add_library(dropin INTERFACE)
add_library(test_support INTERFACE)

if(CMAKE_HIP_COMPILER)
  # What ROCm's own packages cache is not crosscub's doing.
  list(APPEND CMAKE_PREFIX_PATH "${CMAKE_HIP_COMPILER_ROCM_ROOT}")
  find_package(rocprim REQUIRED)
endif()
get_property(cache_before DIRECTORY PROPERTY CACHE_VARIABLES)
add_subdirectory(crosscub SYSTEM)

get_property(new_cache DIRECTORY PROPERTY CACHE_VARIABLES)
list(REMOVE_ITEM new_cache ${cache_before} CROSSCUB_LIBCUDACXX CROSSCUB_SPEED_KERNELS HIPCUB_BACKEND
     HIPCUB_INSTALL)
list(FILTER new_cache EXCLUDE REGEX "^crosscub_")
get_property(new_languages GLOBAL PROPERTY ENABLED_LANGUAGES)
list(REMOVE_ITEM new_languages CXX NONE)
get_property(new_targets DIRECTORY crosscub PROPERTY BUILDSYSTEM_TARGETS)
get_property(new_folders DIRECTORY crosscub PROPERTY SUBDIRECTORIES)
foreach(name IN ITEMS new_cache new_languages new_targets new_folders CMAKE_PROJECT_VERSION)
  if(${name})
    message(SEND_ERROR "add_subdirectory left ${name}: ${${name}}")
  endif()
endforeach()

add_library(hipcub_kernels STATIC ../src/hipcub_sum.cpp)
crosscub_compile_for_gpu(hipcub_kernels)
add_executable(hipcub_sum ../src/main.cpp)
target_link_libraries(hipcub_sum hipcub_kernels)

add_executable(cuda_sum ../src/main.cpp)
crosscub_compile_for_gpu(cuda_sum ../src/cuda_sum.cu)

# The parent can export a target that links ours.
add_library(exported INTERFACE)
target_link_libraries(exported INTERFACE hipcub hip::hipcub crosscub::dropin)
install(TARGETS exported EXPORT parent)
install(EXPORT parent DESTINATION .)
