# Reads the version as clients' find modules do: from the text of the header.

file(READ "${ROOT}/hipcub/hipcub_version.hpp" text)
set(found "")
foreach(part IN ITEMS "" _MAJOR _MINOR _PATCH)
  string(REGEX MATCH "#define HIPCUB_VERSION${part} ([0-9]+)\n" line "${text}")
  list(APPEND found "${CMAKE_MATCH_1}")
endforeach()
if(NOT found STREQUAL "400200;4;2;0")
  message(FATAL_ERROR "The version reads as '${found}'")
endif()
