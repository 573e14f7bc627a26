# A project written for hipCUB, with the language GPU_LANGUAGE: HIP or CUDA.
cmake_minimum_required(VERSION 3.21)
project(hipcub_language CXX ${GPU_LANGUAGE})

find_package(hipcub 4.2 REQUIRED)
set_source_files_properties(../src/hipcub_sum.cpp PROPERTIES LANGUAGE ${GPU_LANGUAGE})

# Another package's target, whose own headers are system headers.
add_library(other::package INTERFACE IMPORTED)
target_link_libraries(other::package INTERFACE hip::hipcub)

add_executable(hipcub_sum ../src/main.cpp ../src/hipcub_sum.cpp)
target_link_libraries(hipcub_sum PRIVATE other::package)

add_executable(by_variable ../src/main.cpp ../src/hipcub_sum.cpp)
target_include_directories(by_variable PRIVATE ${hipcub_INCLUDE_DIRS})

foreach(name IN ITEMS hipcub_INCLUDE_DIR hipcub_INCLUDE_DIRS HIPCUB_INCLUDE_DIR HIPCUB_INCLUDE_DIRS)
  if(NOT EXISTS "${${name}}/hipcub/hipcub_version.hpp")
    message(SEND_ERROR "${name} is '${${name}}'")
  endif()
endforeach()
foreach(name IN ITEMS hipcub_LIBRARY hipcub_LIBRARIES HIPCUB_LIBRARY HIPCUB_LIBRARIES)
  if(NOT ${name} STREQUAL "hip::hipcub")
    message(SEND_ERROR "${name} is '${${name}}'")
  endif()
endforeach()
file(GENERATE OUTPUT include_folders
     CONTENT "$<JOIN:$<TARGET_PROPERTY:hipcub_sum,INCLUDE_DIRECTORIES>,\n>\n")
