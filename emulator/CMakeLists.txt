# Builds libamdhip64.so into CMAKE_INSTALL_PREFIX, a folder shaped like a ROCm installation that
# already holds HIP's headers.
cmake_minimum_required(VERSION 3.25)
project(hip_emulator LANGUAGES C CXX) # LLVM's package runs checks in C.

option(HIPEMU_NATIVE "Use all the SIMD instructions of this machine" ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  message(FATAL_ERROR "The emulator needs clang: configure with -DCMAKE_CXX_COMPILER=clang++-22")
endif()
if(NOT EXISTS "${CMAKE_INSTALL_PREFIX}/include/hip/hip_runtime_api.h")
  message(FATAL_ERROR "CMAKE_INSTALL_PREFIX must hold HIP's headers in include/hip")
endif()

# The compiler's own installation is the first place to look for LLVM.
file(REAL_PATH "${CMAKE_CXX_COMPILER}" compiler)
cmake_path(GET compiler PARENT_PATH compiler_directory)
find_package(LLVM 22.1 REQUIRED CONFIG HINTS "${compiler_directory}/..")

# These run for every emulated instruction, or for every lane of it.
set(hot_sources
  src/execute/scheduler.cpp
  src/isa/addressing.cpp
  src/isa/atomics.cpp
  src/isa/cross_lane.cpp
  src/isa/dpp.cpp
  src/isa/flat_memory.cpp
  src/isa/lds_memory.cpp
  src/isa/load_store.cpp
  src/isa/scalar_alu.cpp
  src/isa/vector_bitwise.cpp
  src/isa/vector_compare.cpp
  src/isa/vector_convert.cpp
  src/isa/vector_float.cpp
  src/isa/vector_integer.cpp
  src/isa/vector_step.cpp)

set(other_sources
  src/decode/disassembler.cpp
  src/decode/instruction_set.cpp
  src/decode/operand.cpp
  src/decode/program.cpp
  src/decode/statement.cpp
  src/execute/device_printf.cpp
  src/execute/dispatch.cpp
  src/execute/hostcall.cpp
  src/isa/families.cpp
  src/isa/scalar_control.cpp
  src/isa/scalar_memory.cpp
  src/isa/vector_alu.cpp
  src/isa/vector_dot.cpp
  src/isa/vector_operation.cpp
  src/isa/vector_packed.cpp
  src/loader/bundle.cpp
  src/loader/code_object.cpp
  src/loader/metadata.cpp
  src/machine/address_space.cpp
  src/runtime/api_allocation.cpp
  src/runtime/api_device.cpp
  src/runtime/api_errors.cpp
  src/runtime/api_graphs.cpp
  src/runtime/api_kernels.cpp
  src/runtime/api_registration.cpp
  src/runtime/api_streams.cpp
  src/runtime/api_transfer.cpp
  src/runtime/device.cpp
  src/runtime/module.cpp
  src/runtime/runtime.cpp
  src/runtime/streams.cpp
  src/support/failure.cpp
  src/support/garbage.cpp
  src/support/settings.cpp)

add_library(amdhip64 SHARED ${hot_sources} ${other_sources})
set_target_properties(amdhip64 PROPERTIES
  CXX_STANDARD 17
  CXX_EXTENSIONS OFF
  CXX_VISIBILITY_PRESET hidden
  INSTALL_RPATH_USE_LINK_PATH ON)
target_include_directories(amdhip64 PRIVATE src)
target_include_directories(amdhip64 SYSTEM PRIVATE "${CMAKE_INSTALL_PREFIX}/include" ${LLVM_INCLUDE_DIRS})
target_compile_definitions(amdhip64 PRIVATE __HIP_PLATFORM_AMD__)
target_link_libraries(amdhip64 PRIVATE LLVM)
target_link_options(amdhip64 PRIVATE
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/cmake/exports.map" LINKER:--no-undefined)

# A fused multiply-add must happen only where an instruction asks for one. The SIMD types never
# cross the library's boundary, so their calling convention does not matter.
target_compile_options(amdhip64 PRIVATE -Wall -Wextra -Wno-psabi -ffp-contract=off -fno-math-errno)
if(HIPEMU_NATIVE)
  target_compile_options(amdhip64 PRIVATE -march=native)
endif()
# Users wait for this build, so the optimiser spends its time only where it pays.
set_source_files_properties(${other_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)

install(TARGETS amdhip64 LIBRARY DESTINATION lib)
install(FILES cmake/hip-config.cmake DESTINATION lib/cmake/hip)
install(FILES cmake/hip-lang-config.cmake DESTINATION lib/cmake/hip-lang)
