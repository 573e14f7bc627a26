# What find_package(hip) gives a project that runs on the emulator.
get_filename_component(HIP_PACKAGE_PREFIX_DIR "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(HIP_PLATFORM amd)
set(HIP_COMPILER clang)
foreach(_hip_name IN ITEMS hip HIP)
  set(${_hip_name}_INCLUDE_DIR "${HIP_PACKAGE_PREFIX_DIR}/include")
  set(${_hip_name}_INCLUDE_DIRS "${HIP_PACKAGE_PREFIX_DIR}/include")
  set(${_hip_name}_LIB_INSTALL_DIR "${HIP_PACKAGE_PREFIX_DIR}/lib")
  set(${_hip_name}_LIBRARY hip::host hip::device)
  set(${_hip_name}_LIBRARIES hip::host hip::device)
endforeach()
if(TARGET hip::host)
  return()
endif()

add_library(hip::amdhip64 SHARED IMPORTED)
set_target_properties(hip::amdhip64 PROPERTIES
  IMPORTED_LOCATION "${hip_LIB_INSTALL_DIR}/libamdhip64.so"
  INTERFACE_INCLUDE_DIRECTORIES "${hip_INCLUDE_DIR}")

add_library(hip::host INTERFACE IMPORTED)
set_target_properties(hip::host PROPERTIES
  INTERFACE_COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__=1
  INTERFACE_LINK_LIBRARIES hip::amdhip64)

if(GPU_TARGETS)
  set(_hip_options ${GPU_TARGETS})
elseif(AMDGPU_TARGETS)
  set(_hip_options ${AMDGPU_TARGETS})
else()
  set(_hip_options gfx942)
endif()
list(TRANSFORM _hip_options PREPEND --offload-arch=)
list(APPEND _hip_options "SHELL:-x hip" "--rocm-path=${HIP_PACKAGE_PREFIX_DIR}")
# Compiles a target's C++ sources as HIP. As with ROCm's, a compiler other than clang then fails.
add_library(hip::device INTERFACE IMPORTED)
set_target_properties(hip::device PROPERTIES
  INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:CXX>:${_hip_options}>"
  INTERFACE_LINK_OPTIONS "$<$<LINK_LANGUAGE:CXX>:--rtlib=compiler-rt;--unwindlib=libgcc>"
  INTERFACE_LINK_LIBRARIES hip::host)
