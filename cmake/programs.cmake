# How the project's own tests, examples and benchmarks are built. Unlike with
# crosscub_compile_for_gpu, nvcc gets no extended lambdas: the headers must work without them.

enable_language(CXX)
crosscub_enable_language()

set(CMAKE_${_hipcub_language}_STANDARD 17)
set(CMAKE_${_hipcub_language}_EXTENSIONS OFF)

# Compiles the target's sources, which are the same .cpp files on both vendors, for the GPU.
function(_hipcub_compile_for_gpu target)
  get_target_property(sources ${target} SOURCES)
  set_source_files_properties(${sources} PROPERTIES LANGUAGE ${_hipcub_language})
  target_link_libraries(${target} PUBLIC hip::hipcub)
  target_compile_definitions(${target} PRIVATE CROSSCUB_SHOW_WARNINGS)
  if(_hipcub_language STREQUAL "CUDA")
    # The host compiler does not know `#pragma unroll`, and misjudges CUB's empty policy objects.
    target_compile_options(${target} PRIVATE
      -Xcompiler=-Wall,-Wextra,-Wno-unknown-pragmas,-Wno-maybe-uninitialized)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra)
  endif()
endfunction()

# _hipcub_add_program(NAME SOURCE...)
function(_hipcub_add_program name)
  add_executable(${name} ${ARGN})
  _hipcub_compile_for_gpu(${name})
endfunction()

# _hipcub_set_speed_kernels(TARGET 0|1|default): the target's own value of CROSSCUB_SPEED_KERNELS,
# whatever the CMake option says.
function(_hipcub_set_speed_kernels target value)
  set_target_properties(${target} PROPERTIES _CROSSCUB_OWN_SPEED_KERNELS TRUE)
  if(NOT value STREQUAL "default")
    target_compile_definitions(${target} PRIVATE CROSSCUB_SPEED_KERNELS=${value})
  endif()
endfunction()
