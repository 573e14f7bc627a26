# Builds the same sources for whichever vendor was configured. The public commands are macros, since
# a language that a function enables is gone when it returns.
cmake_policy(VERSION 3.25)

# crosscub_enable_language(): enables HIP or CUDA in this directory and those added after it.
macro(crosscub_enable_language)
  get_target_property(_crosscub_language crosscub::dropin _CROSSCUB_LANGUAGE)
  if(NOT CMAKE_${_crosscub_language}_COMPILER_LOADED)
    if(DEFINED CMAKE_CURRENT_FUNCTION)
      message(FATAL_ERROR "CMake cannot enable ${_crosscub_language} inside a function. Call "
                          "crosscub_enable_language() in the top CMakeLists.txt first.")
    endif()
    _crosscub_prepare_language(${_crosscub_language})
    enable_language(${_crosscub_language})
  endif()
endmacro()

# crosscub_compile_for_gpu(TARGET [SOURCE...]): adds the sources to the target as GPU code. Without
# any, it takes the target's own.
macro(crosscub_compile_for_gpu target)
  _crosscub_gpu_sources(_crosscub_sources ${ARGV})
  crosscub_enable_language()
  _crosscub_compile_for_gpu(${target} ${_crosscub_language} "${_crosscub_sources}")
endmacro()

function(_crosscub_prepare_language language)
  if(language STREQUAL "HIP" AND GPU_TARGETS AND NOT DEFINED CMAKE_HIP_ARCHITECTURES)
    set(CMAKE_HIP_ARCHITECTURES "${GPU_TARGETS}" PARENT_SCOPE)
  endif()
  include(CheckLanguage)
  check_language(${language})
  if(NOT CMAKE_${language}_COMPILER)
    # Look again next time, when it may have been installed.
    unset(CMAKE_${language}_COMPILER CACHE)
    message(FATAL_ERROR "crosscub found no working ${language} compiler. Set "
                        "CMAKE_CUDA_COMPILER to nvcc, or CMAKE_HIP_COMPILER to ROCm's clang++.")
  endif()
endfunction()

# Sets the result to the absolute paths of the sources to compile for the GPU.
function(_crosscub_gpu_sources result target)
  if(NOT TARGET ${target})
    message(FATAL_ERROR "crosscub_compile_for_gpu: '${target}' is not a target.")
  endif()
  set(extension "[.](cu|hip|cpp|cc|cxx)")
  if(ARGN)
    set(sources ${ARGN})
    set(base "${CMAKE_CURRENT_SOURCE_DIR}")
  else()
    get_target_property(sources ${target} SOURCES)
    get_target_property(base ${target} SOURCE_DIR)
    list(FILTER sources INCLUDE REGEX "${extension}($|[>,])")
  endif()
  if(NOT sources)
    message(FATAL_ERROR "crosscub_compile_for_gpu: ${target} has no sources to compile yet.")
  endif()
  set(paths "")
  foreach(source IN LISTS sources)
    if(source MATCHES "[<>]" OR NOT source MATCHES "${extension}$")
      message(FATAL_ERROR "crosscub_compile_for_gpu: '${source}' is not the plain path of a .cu, "
                          ".hip, .cpp, .cc or .cxx file. Name such files after the target.")
    endif()
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${base}" NORMALIZE OUTPUT_VARIABLE path)
    if(NOT EXISTS "${path}")
      # CMake looks for a generated source in the build folder.
      get_target_property(binary_dir ${target} BINARY_DIR)
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${binary_dir}" NORMALIZE OUTPUT_VARIABLE path)
    endif()
    list(APPEND paths "${path}")
  endforeach()
  set(${result} "${paths}" PARENT_SCOPE)
endfunction()

function(_crosscub_compile_for_gpu target language sources)
  target_sources(${target} PRIVATE ${sources})
  set_property(SOURCE ${sources} TARGET_DIRECTORY ${target} PROPERTY LANGUAGE ${language})

  # The target may be older than the language, and so than the default architecture.
  get_property(has_architectures TARGET ${target} PROPERTY ${language}_ARCHITECTURES SET)
  if(NOT has_architectures)
    set_property(TARGET ${target} PROPERTY ${language}_ARCHITECTURES
                 "${CMAKE_${language}_ARCHITECTURES}")
  endif()

  # target_link_libraries would force its plain or its keyword form on the caller.
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES crosscub::detail::headers)
  list(FILTER sources INCLUDE REGEX "[.]cu$")
  if(language STREQUAL "CUDA")
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:--extended-lambda>")
    # As on AMD, the host's sources can include the runtime's headers.
    target_include_directories(${target} SYSTEM PRIVATE
                               "$<$<COMPILE_LANGUAGE:C,CXX>:${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES}>")
  elseif(sources)
    # crosscub::dropin, but hipCUB source in the same target is not given CUDA's names and warp size.
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES crosscub::detail::dropin_headers)
    get_target_property(options crosscub::dropin _CROSSCUB_CU_OPTIONS)
    set_property(SOURCE ${sources} TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS ${options})
    _crosscub_honour_cuda_architectures(${target})
  endif()
  if(language STREQUAL "HIP")
    _crosscub_honour_separable_compilation(${target})
  endif()
endfunction()

# __CUDA_ARCH__ is the lowest architecture that the project names, as with crosscub-nvcc.
function(_crosscub_honour_cuda_architectures target)
  get_property(named TARGET ${target} PROPERTY CUDA_ARCHITECTURES)
  string(REGEX MATCHALL "[1-9][0-9]+" numbers "${named}")
  if(numbers)
    list(SORT numbers COMPARE NATURAL)
    list(GET numbers 0 lowest)
    target_compile_definitions(${target} PRIVATE CROSSCUB_DETAIL_NAMED_ARCH=${lowest}0)
  endif()
endfunction()

# CMake has this property for CUDA alone. Whoever links a static library links its device code too.
function(_crosscub_honour_separable_compilation target)
  set(separable "$<BOOL:$<TARGET_PROPERTY:${target},CUDA_SEPARABLE_COMPILATION>>")
  target_compile_options(${target} PRIVATE "$<$<AND:${separable},$<COMPILE_LANGUAGE:HIP>>:-fgpu-rdc>")
  target_link_options(${target} PUBLIC
    "$<BUILD_INTERFACE:$<$<AND:${separable},$<LINK_LANGUAGE:HIP>>:SHELL:-fgpu-rdc --hip-link>>")
endfunction()
