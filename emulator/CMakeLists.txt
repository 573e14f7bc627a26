# Builds libamdhip64.so into CMAKE_INSTALL_PREFIX, a folder shaped like a ROCm installation that
# already holds HIP's headers.
cmake_minimum_required(VERSION 3.25)
project(hip_emulator LANGUAGES C CXX) # LLVM's package runs checks in C.

option(HIPEMU_NATIVE "Use all the SIMD instructions of this machine" ON)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF) # Only separate_sources exports them.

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

include(cmake/sanitizers.cmake)

add_library(settings INTERFACE)
target_include_directories(settings INTERFACE include src)
target_include_directories(settings SYSTEM INTERFACE
  "${CMAKE_INSTALL_PREFIX}/include" ${LLVM_INCLUDE_DIRS})
target_compile_definitions(settings INTERFACE __HIP_PLATFORM_AMD__)
# A fused multiply-add must happen only where an instruction asks for one. The SIMD types never
# cross the library's boundary, so their calling convention does not matter. Some operations
# cannot be vectorised, though their loop asks for it.
target_compile_options(settings INTERFACE
  -Wall -Wextra -Wno-psabi -Wno-pass-failed -ffp-contract=off -fno-math-errno
  $<$<BOOL:${HIPEMU_NATIVE}>:-march=native>)

add_library(amdhip64 SHARED)
set_target_properties(amdhip64 PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
target_link_libraries(amdhip64 PRIVATE LLVM)
# It is never unloaded, since it has a thread and a signal handler.
target_link_options(amdhip64 PRIVATE LINKER:--no-undefined LINKER:-z,nodelete
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/cmake/exports.map")

# Never built by default: it gives clang-tidy and editors a compile command for each source.
add_library(separate_sources OBJECT EXCLUDE_FROM_ALL)
set_target_properties(separate_sources PROPERTIES EXPORT_COMPILE_COMMANDS ON)
target_link_libraries(separate_sources PRIVATE settings)

# Users wait for this build, and most of its time would go to reading the same headers. So each
# part is one translation unit, optimised only as far as pays.
function(add_part name optimisation)
  list(TRANSFORM ARGN PREPEND src/ OUTPUT_VARIABLE sources)
  add_library(${name} OBJECT ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:${optimisation}>)
  target_link_libraries(${name} PRIVATE settings)
  target_link_libraries(amdhip64 PRIVATE ${name})
  target_sources(separate_sources PRIVATE ${sources})
endfunction()

add_part(lane_operations -O2
  isa/vector_bitwise.cpp
  isa/vector_compare.cpp
  isa/vector_convert.cpp
  isa/vector_dot.cpp
  isa/vector_float.cpp
  isa/vector_integer.cpp)

add_part(interpreter -O2
  execute/resident_block.cpp
  execute/scheduler.cpp
  isa/addressing.cpp
  isa/atomics.cpp
  isa/cross_lane.cpp
  isa/dpp.cpp
  isa/flat_memory.cpp
  isa/global_history.cpp
  isa/lds_history.cpp
  isa/lds_memory.cpp
  isa/load_store.cpp
  isa/scalar_alu.cpp
  isa/vector_step.cpp
  machine/last_writes.cpp)

add_part(decoder -O1
  decode/disassembler.cpp
  decode/instruction_set.cpp
  decode/mnemonic.cpp
  decode/operand.cpp
  decode/program.cpp
  decode/statement.cpp
  execute/deadlock.cpp
  execute/device_printf.cpp
  execute/dispatch.cpp
  execute/hostcall.cpp
  execute/report.cpp
  isa/families.cpp
  isa/memory_order.cpp
  isa/scalar_control.cpp
  isa/scalar_memory.cpp
  isa/vector_alu.cpp
  isa/vector_dual.cpp
  isa/vector_move.cpp
  isa/vector_operation.cpp
  isa/vector_packed.cpp
  loader/bundle.cpp # The system's ELF macros would clash with LLVM's names in the next part.
  machine/address_space.cpp
  machine/early_reads.cpp
  support/failure.cpp
  support/garbage.cpp
  support/settings.cpp)

add_part(runtime -O1
  loader/code_object.cpp
  loader/metadata.cpp
  loader/source_lines.cpp
  runtime/api_allocation.cpp
  runtime/api_contexts.cpp
  runtime/api_counters.cpp
  runtime/api_device.cpp
  runtime/api_driver.cpp
  runtime/api_errors.cpp
  runtime/api_graph_nodes.cpp
  runtime/api_graphs.cpp
  runtime/api_host_memory.cpp
  runtime/api_kernels.cpp
  runtime/api_peers.cpp
  runtime/api_per_thread.cpp
  runtime/api_pitched.cpp
  runtime/api_pools.cpp
  runtime/api_preferences.cpp
  runtime/api_refused.cpp
  runtime/api_registration.cpp
  runtime/api_streams.cpp
  runtime/api_transfer.cpp
  runtime/api_variants.cpp
  runtime/backlog.cpp
  runtime/counters.cpp
  runtime/device.cpp
  runtime/graph.cpp
  runtime/host_watch.cpp
  runtime/module.cpp
  runtime/runtime.cpp
  runtime/streams.cpp)

install(TARGETS amdhip64 LIBRARY DESTINATION lib)
include(cmake/install_packages.cmake)
