# As a dependency that was written for hipCUB would ask.
find_package(hipcub 4.2 REQUIRED)
if(NOT EXISTS "${HIPCUB_INCLUDE_DIR}/hipcub/hipcub_version.hpp")
  message(SEND_ERROR "HIPCUB_INCLUDE_DIR is '${HIPCUB_INCLUDE_DIR}'")
endif()

function(add_program name source)
  add_executable(${name} ../../src/main.cpp)
  crosscub_compile_for_gpu(${name} ${source})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endfunction()
add_program(cuda_sum ../../src/cuda_sum.cu)
add_program(hipcub_sum ../../src/hipcub_sum.cpp)
