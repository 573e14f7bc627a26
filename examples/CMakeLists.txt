_hipcub_add_program(profile_file profile_file/main.cpp profile_file/device_profiler.cpp)
_hipcub_add_program(quick_start quick_start.cpp)

set(MPI_CXX_SKIP_MPICXX ON) # MPI's C++ bindings were removed from the standard.
find_package(MPI QUIET COMPONENTS CXX)
if(MPI_FOUND)
  _hipcub_add_program(many_gpus many_gpus/main.cpp many_gpus/chunk_processor.cpp)
  target_link_libraries(many_gpus PRIVATE MPI::MPI_CXX)
else()
  message(STATUS "crosscub: no MPI, so the example many_gpus is left out")
endif()
