# Installs crosscub-nvcc, which finds its modules and the headers from its own place.

install(PROGRAMS "${PROJECT_SOURCE_DIR}/dropin/bin/crosscub-nvcc" DESTINATION bin)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/dropin/bin/crosscub_nvcc" DESTINATION share/crosscub
        USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)

# A copy of the libcu++ that CROSSCUB_LIBCUDACXX names, so that the installation can still be moved.
include("${PROJECT_SOURCE_DIR}/cmake/package/libcudacxx.cmake")
block(SCOPE_FOR VARIABLES)
  _crosscub_named_libcudacxx(named)
  foreach(part IN ITEMS cuda nv hip)
    if(named AND IS_DIRECTORY "${named}/${part}")
      file(REAL_PATH "${named}/${part}" folder)
      install(DIRECTORY "${folder}/" DESTINATION include/crosscub/libcudacxx/${part})
    endif()
  endforeach()
endblock()
