# Fails unless SOURCE defines each macro of hipCUB 4.2 (but its include guards), and none that a
# client's own layer over CUDA's names would define again.
cmake_minimum_required(VERSION 3.25)

execute_process(COMMAND ${COMPILER} -E -dM "${SOURCE}" OUTPUT_VARIABLE definitions
                COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "#define [A-Za-z0-9_]+" defined "${definitions}")
list(TRANSFORM defined REPLACE "#define " "")

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/hipcub_4_2_macros.txt" missing)
list(REMOVE_ITEM missing ${defined})
if(missing)
  message(SEND_ERROR "These macros of hipCUB are missing: ${missing}")
endif()

list(FILTER defined INCLUDE REGEX "^_*(cub|Cub|CUB|cuda|CUDA|CCCL)")
list(REMOVE_ITEM defined CUDA_SUCCESS) # HIP's own header defines it.
if(defined)
  message(SEND_ERROR "These macros belong to the client: ${defined}")
endif()
