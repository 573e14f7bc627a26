# What CMake's HIP language needs to link a program against the emulator.
if(NOT TARGET hip-lang::device)
  get_filename_component(hip-lang_LIBRARY_DIR "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
  add_library(hip-lang::device INTERFACE IMPORTED)
  # Host code that uses __bf16 needs conversion routines that GCC 12's libgcc lacks.
  set_target_properties(hip-lang::device PROPERTIES
    INTERFACE_LINK_OPTIONS "$<$<LINK_LANGUAGE:HIP>:--hip-link;--rtlib=compiler-rt;--unwindlib=libgcc>"
    INTERFACE_LINK_LIBRARIES "${hip-lang_LIBRARY_DIR}/libamdhip64.so")
endif()
set(_CMAKE_HIP_DEVICE_RUNTIME_TARGET hip-lang::device)
