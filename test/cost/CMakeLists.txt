label_folder(wave_size)

# On NVIDIA these shapes go to CUB's own code, so there is nothing to compare.
if(_hipcub_language STREQUAL "HIP")
  separate_arguments(user_flags UNIX_COMMAND "${CMAKE_HIP_FLAGS}")
  foreach(target IN LISTS CMAKE_HIP_ARCHITECTURES)
    add_test(NAME Cost.NoMoreThanRocprim.${target}
             COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/compare.sh" "${CMAKE_HIP_COMPILER}" ${user_flags}
                     --offload-arch=${target} -std=c++17 "-I${PROJECT_SOURCE_DIR}"
                     -isystem "${HIPCUB_ROCPRIM_INCLUDE_DIR}")
  endforeach()
endif()
