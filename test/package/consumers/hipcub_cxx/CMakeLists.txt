# A project written for hipCUB, whose C++ compiler is ROCm's.
cmake_minimum_required(VERSION 3.16)
project(hipcub_cxx CXX)

find_package(hipcub REQUIRED)

# hip::hipcub brings hip::device, which compiles these as HIP.
add_executable(hipcub_sum ../src/main.cpp ../src/hipcub_sum.cpp)
target_link_libraries(hipcub_sum PRIVATE hip::hipcub)

foreach(target IN ITEMS hip::device hip::host roc::rocprim roc::rocprim_hip)
  if(NOT TARGET ${target})
    message(SEND_ERROR "There is no ${target}")
  endif()
endforeach()
get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
if(NOT languages STREQUAL "CXX")
  message(SEND_ERROR "The languages are ${languages}")
endif()
