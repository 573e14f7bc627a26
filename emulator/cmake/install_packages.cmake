# Installs the CMake packages that a real ROCm has, at the versions of the headers in the prefix.

include(CMakePackageConfigHelpers)

# The version is in the lines of VERSION_FILE that end in _VERSION_MAJOR 4, _VERSION_MINOR 2 and so on.
function(install_package name version_file)
  set(version_file "${CMAKE_INSTALL_PREFIX}/include/${version_file}")
  if(NOT EXISTS "${version_file}")
    return() # rocThrust is optional.
  endif()
  file(STRINGS "${version_file}" parts REGEX "^#define [A-Z]+_VERSION_(MAJOR|MINOR|PATCH) ")
  list(TRANSFORM parts REPLACE ".* " "")
  list(JOIN parts . version)
  write_basic_package_version_file(${name}-config-version.cmake VERSION ${version}
                                   COMPATIBILITY SameMajorVersion)
  install(FILES cmake/${name}-config.cmake "${PROJECT_BINARY_DIR}/${name}-config-version.cmake"
          DESTINATION lib/cmake/${name})
endfunction()

install_package(hip hip/hip_version.h)
install_package(hip-lang hip/hip_version.h)
install_package(rocprim rocprim/rocprim_version.hpp)
install_package(rocthrust thrust/rocthrust_version.hpp)
