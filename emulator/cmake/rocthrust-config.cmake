# What find_package(rocthrust) gives a project that runs on the emulator.
include(CMakeFindDependencyMacro)
find_dependency(rocprim)

foreach(_rocthrust_name IN ITEMS rocthrust ROCTHRUST)
  set(${_rocthrust_name}_INCLUDE_DIR "${rocprim_INCLUDE_DIR}")
  set(${_rocthrust_name}_INCLUDE_DIRS "${rocprim_INCLUDE_DIR}")
  set(${_rocthrust_name}_LIBRARY roc::rocthrust)
  set(${_rocthrust_name}_LIBRARIES roc::rocthrust)
endforeach()

if(NOT TARGET roc::rocthrust)
  add_library(roc::rocthrust INTERFACE IMPORTED)
  set_target_properties(roc::rocthrust PROPERTIES INTERFACE_LINK_LIBRARIES roc::rocprim_hip)
endif()
