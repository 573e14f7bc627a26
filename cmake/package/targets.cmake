# The library's targets. They are imported ones on every route: so they take no plain name from a
# parent project, and it can export its own targets that link them.
cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/libcudacxx.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/speed_kernels.cmake")

# _crosscub_add_target(NAME [LIBRARY...])
function(_crosscub_add_target name)
  add_library(${name} INTERFACE IMPORTED GLOBAL)
  # As a system folder ours could come after ROCm's, and AMD's hipCUB would be used without a word.
  set_target_properties(${name} PROPERTIES SYSTEM FALSE)
  target_link_libraries(${name} INTERFACE ${ARGN})
endfunction()

function(_crosscub_define_targets include_dir language)
  _crosscub_add_target(crosscub::detail::headers)
  target_compile_features(crosscub::detail::headers INTERFACE cxx_std_17)
  target_include_directories(crosscub::detail::headers INTERFACE "${include_dir}")
  _crosscub_define_speed_kernels(crosscub::detail::headers)

  _crosscub_add_target(hip::hipcub crosscub::detail::headers)
  # Some projects read this property instead of linking the target.
  target_include_directories(hip::hipcub INTERFACE "${include_dir}")

  # For CUDA source. On NVIDIA the toolkit has all that it includes.
  _crosscub_add_target(crosscub::detail::dropin_headers crosscub::detail::headers)
  _crosscub_add_target(crosscub::dropin crosscub::detail::dropin_headers)
  set_target_properties(crosscub::dropin PROPERTIES _CROSSCUB_LANGUAGE ${language})

  if(language STREQUAL "CUDA")
    _crosscub_find_wrapper(wrapper)
    if(wrapper)
      message(STATUS "crosscub: rocPRIM backend, through ${wrapper}")
    else()
      message(STATUS "crosscub: CUB backend")
    endif()
    return()
  endif()
  message(STATUS "crosscub: rocPRIM backend, from ${HIPCUB_ROCPRIM_INCLUDE_DIR}")
  target_include_directories(crosscub::detail::headers SYSTEM INTERFACE
                             "${HIPCUB_ROCPRIM_INCLUDE_DIR}")
  if(TARGET roc::rocprim_hip)
    target_link_libraries(crosscub::detail::headers INTERFACE hip::host)
    # It compiles C++ sources as HIP, with flags that GCC rejects.
    target_link_libraries(hip::hipcub INTERFACE "$<$<NOT:$<CXX_COMPILER_ID:GNU>>:roc::rocprim_hip>")
  endif()

  target_include_directories(crosscub::detail::dropin_headers INTERFACE "${include_dir}/dropin")
  _crosscub_find_libcudacxx(libcudacxx "${include_dir}" "${HIPCUB_ROCPRIM_INCLUDE_DIR}")
  if(libcudacxx)
    target_include_directories(crosscub::detail::dropin_headers SYSTEM INTERFACE "${libcudacxx}")
  endif()
  set(as_nvcc_does -include cuda_runtime.h)
  set_target_properties(crosscub::dropin PROPERTIES _CROSSCUB_CU_OPTIONS "${as_nvcc_does}")
  list(JOIN as_nvcc_does " " as_nvcc_does)
  target_compile_options(crosscub::dropin INTERFACE "$<$<COMPILE_LANGUAGE:HIP>:SHELL:${as_nvcc_does}>")
endfunction()
