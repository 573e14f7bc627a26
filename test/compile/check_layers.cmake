# Usage: cmake -DROOT=checkout -P check_layers.cmake
#
# Holds the library to the layout of docs/architecture.md.
cmake_minimum_required(VERSION 3.25)

# What each folder may include besides itself. So no backend includes another.
set(backends rocprim_backend cuda_backend kernel_backend)
set(below_hipcub ${backends} hipcub_core)
foreach(backend IN LISTS backends)
  set(below_${backend} hipcub_core)
endforeach()
set(folders hipcub ${below_hipcub})

# refuse_lines(FILE REGEX WHY)
function(refuse_lines file regex why)
  file(STRINGS "${ROOT}/${file}" lines REGEX "${regex}")
  if(lines)
    list(GET lines 0 line)
    message(SEND_ERROR "${file} has '${line}': ${why}")
  endif()
endfunction()

foreach(folder IN LISTS folders)
  file(GLOB_RECURSE headers RELATIVE "${ROOT}" "${ROOT}/${folder}/*.hpp")
  if(NOT headers)
    message(FATAL_ERROR "There are no headers in ${ROOT}/${folder}")
  endif()
  set(forbidden ${folders} dropin crosscub emulator test "\\.\\.")
  list(REMOVE_ITEM forbidden ${folder} ${below_${folder}})
  list(JOIN forbidden "|" forbidden)
  foreach(header IN LISTS headers)
    refuse_lines(${header} "^# *include [<\"](${forbidden})/" "includes point down the layers")
    if(NOT header STREQUAL "kernel_backend/tuning/speed_kernels.hpp")
      refuse_lines(${header} "^[^/]*CROSSCUB_SPEED_KERNELS" "only WhereFaster reads the switch")
    endif()
    if(folder STREQUAL "kernel_backend")
      refuse_lines(${header} "^# *include <(cub|rocprim)/" "our kernels serve both vendors")
    endif()
    if(header MATCHES "^hipcub/device/[^/]+$")
      refuse_lines(${header} "^# *if|^ private:|_backend/|backend::|kernel::"
                   "a facade holds only signatures and their documentation")
    endif()
  endforeach()
endforeach()
