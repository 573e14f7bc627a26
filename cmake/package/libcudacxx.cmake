# Finds the libcu++ that CUDA source gets on AMD, as crosscub_nvcc/includes.py does for the wrapper.
cmake_policy(VERSION 3.25)

# Sets OUT to the folder with cuda/ that CROSSCUB_LIBCUDACXX names, or to "" if that is not set.
function(_crosscub_named_libcudacxx out)
  set(${out} "" PARENT_SCOPE)
  set(CROSSCUB_LIBCUDACXX "$ENV{CROSSCUB_LIBCUDACXX}" CACHE PATH
      "NVIDIA's CCCL, a CUDA toolkit or libhipcxx, whose libcu++ serves CUDA source on AMD")
  if(NOT CROSSCUB_LIBCUDACXX)
    return()
  endif()
  foreach(place IN ITEMS . cccl include include/cccl libcudacxx/include)
    if(EXISTS "${CROSSCUB_LIBCUDACXX}/${place}/cuda/std/version")
      file(REAL_PATH "${CROSSCUB_LIBCUDACXX}/${place}" folder)
      set(${out} "${folder}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "CROSSCUB_LIBCUDACXX is '${CROSSCUB_LIBCUDACXX}', which lacks cuda/std/version: "
                      "name the folder of NVIDIA's CCCL, of a CUDA toolkit or of libhipcxx.")
endfunction()

# Sets OUT to a folder that has libcu++ and nothing else, or to "" if ROCm has libhipcxx or there is
# none. NVIDIA's cub/, thrust/ and runtime headers lie beside libcu++, and must not be found.
function(_crosscub_find_libcudacxx out include_dir rocm_include_dir)
  set(${out} "" PARENT_SCOPE)
  if(EXISTS "${rocm_include_dir}/hip/std/version")
    return()
  endif()
  _crosscub_named_libcudacxx(named)
  cmake_path(GET rocm_include_dir PARENT_PATH rocm)
  # cmake/install_nvcc.cmake makes the first, and the scripts the second.
  set(folders "${include_dir}/libcudacxx" "${rocm}/libcudacxx")
  if(named)
    # The name changes with the library, so that everything is built again.
    string(MD5 digest "${named}")
    set(folders "${CMAKE_BINARY_DIR}/CMakeFiles/libcudacxx-${digest}")
    file(MAKE_DIRECTORY "${folders}")
    foreach(part IN ITEMS cuda nv hip)
      if(IS_DIRECTORY "${named}/${part}")
        file(CREATE_LINK "${named}/${part}" "${folders}/${part}" SYMBOLIC)
      endif()
    endforeach()
  endif()
  foreach(folder IN LISTS folders)
    if(EXISTS "${folder}/cuda/std/version")
      set(${out} "${folder}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()
