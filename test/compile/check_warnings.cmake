# Usage: cmake -DCOMPILER=command -DROOT=checkout -DSOURCE=name -P check_warnings.cmake
#
# Fails if a warning names one of our headers, or if none names the source, whose last line narrows a
# number.
cmake_minimum_required(VERSION 3.25)

execute_process(COMMAND ${COMPILER} "${CMAKE_CURRENT_LIST_DIR}/${SOURCE}"
                RESULT_VARIABLE failed ERROR_VARIABLE report)
if(failed)
  message(FATAL_ERROR "${report}")
endif()

# nvcc puts the line in brackets.
set(warning "[:(][0-9:)]+ warning")
string(REPLACE "${ROOT}/" "<root>/" report "${report}")
if(report MATCHES "<root>/(hipcub|hipcub_core|dropin|[a-z]+_backend)/[^\n :(]+${warning}")
  message(FATAL_ERROR "The library's headers draw warnings:\n${report}")
endif()
if(NOT report MATCHES "${SOURCE}${warning}")
  message(FATAL_ERROR "The client's own code has lost its warning:\n${report}")
endif()
