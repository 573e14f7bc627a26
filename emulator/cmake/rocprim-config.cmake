# What find_package(rocprim) gives a project that runs on the emulator.
include(CMakeFindDependencyMacro)
find_dependency(hip)

get_filename_component(rocprim_INCLUDE_DIR "${CMAKE_CURRENT_LIST_DIR}/../../../include" ABSOLUTE)
foreach(_rocprim_name IN ITEMS rocprim ROCPRIM)
  set(${_rocprim_name}_INCLUDE_DIR "${rocprim_INCLUDE_DIR}")
  set(${_rocprim_name}_INCLUDE_DIRS "${rocprim_INCLUDE_DIR}")
  set(${_rocprim_name}_LIBRARY roc::rocprim roc::rocprim_hip)
  set(${_rocprim_name}_LIBRARIES roc::rocprim roc::rocprim_hip)
endforeach()

if(NOT TARGET roc::rocprim)
  add_library(roc::rocprim INTERFACE IMPORTED)
  set_target_properties(roc::rocprim PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${rocprim_INCLUDE_DIR}")
  add_library(roc::rocprim_hip INTERFACE IMPORTED)
  set_target_properties(roc::rocprim_hip PROPERTIES INTERFACE_LINK_LIBRARIES "roc::rocprim;hip::device")
endif()
