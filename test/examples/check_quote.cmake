# Fails unless the first C++ block of DOCUMENT stands in SOURCE, which is compiled and run.

file(READ "${DOCUMENT}" document)
file(READ "${SOURCE}" source)
if(NOT document MATCHES "```cpp\n([^`]+)```")
  message(FATAL_ERROR "${DOCUMENT} has no C++ block")
endif()
set(quote "${CMAKE_MATCH_1}")
string(REGEX REPLACE "[ \n]+" " " quote "${quote}")
string(REGEX REPLACE "[ \n]+" " " source "${source}")
string(FIND "${source}" "${quote}" position)
if(position EQUAL -1)
  message(FATAL_ERROR "The sample in ${DOCUMENT} differs from ${SOURCE}")
endif()
