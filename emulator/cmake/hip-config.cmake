# What find_package(hip) gives a project that runs on the emulator.
if(TARGET hip::host)
  return()
endif()

get_filename_component(hip_ROOT_DIR "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

add_library(hip::amdhip64 SHARED IMPORTED)
set_target_properties(hip::amdhip64 PROPERTIES
  IMPORTED_LOCATION "${hip_ROOT_DIR}/lib/libamdhip64.so"
  INTERFACE_INCLUDE_DIRECTORIES "${hip_ROOT_DIR}/include")

add_library(hip::host INTERFACE IMPORTED)
set_target_properties(hip::host PROPERTIES
  INTERFACE_COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__=1
  INTERFACE_LINK_LIBRARIES hip::amdhip64)

# Compiles a target's C++ sources as HIP, which takes clang as the C++ compiler.
set(hip_DEVICE_OPTIONS "SHELL:-x hip" "--rocm-path=${hip_ROOT_DIR}")
if(GPU_TARGETS)
  list(TRANSFORM GPU_TARGETS PREPEND --offload-arch= OUTPUT_VARIABLE hip_TARGET_OPTIONS)
else()
  set(hip_TARGET_OPTIONS --offload-arch=gfx942)
endif()
add_library(hip::device INTERFACE IMPORTED)
set_target_properties(hip::device PROPERTIES
  INTERFACE_COMPILE_OPTIONS
    "$<$<COMPILE_LANG_AND_ID:CXX,Clang>:${hip_DEVICE_OPTIONS};${hip_TARGET_OPTIONS}>"
  INTERFACE_LINK_OPTIONS "$<$<LINK_LANG_AND_ID:CXX,Clang>:--rtlib=compiler-rt;--unwindlib=libgcc>"
  INTERFACE_LINK_LIBRARIES hip::host)
