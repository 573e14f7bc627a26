# The installed tree holds no path of the machine that made it, and serves both vendors. Its layout
# is fixed, since the package and crosscub-nvcc find the headers from their own place.

include(CMakePackageConfigHelpers)

# These folders are ours alone, so nothing of ROCm's hipCUB is overwritten in a shared prefix.
set(_crosscub_package_dir lib/cmake/hipcub-crosscub)
install(DIRECTORY hipcub hipcub_core rocprim_backend cuda_backend kernel_backend
        DESTINATION include/crosscub)
install(DIRECTORY dropin DESTINATION include/crosscub REGEX "/dropin/bin$" EXCLUDE)
install(DIRECTORY cmake/package/ DESTINATION ${_crosscub_package_dir})
include(cmake/install_nvcc.cmake)
install(FILES CHANGELOG.md LICENSE README.md DESTINATION share/doc/crosscub)
install(DIRECTORY docs DESTINATION share/doc/crosscub)

# find_package(hipcub) answers with the version of hipCUB's interface, not with crosscub's own.
block(SCOPE_FOR VARIABLES)
  file(STRINGS hipcub/hipcub_version.hpp parts REGEX "^#define HIPCUB_VERSION_(MAJOR|MINOR|PATCH) ")
  list(TRANSFORM parts REPLACE ".* " "")
  list(JOIN parts . version)
  set(version_file "${PROJECT_BINARY_DIR}/package/hipcub-config-version.cmake")
  write_basic_package_version_file("${version_file}" VERSION ${version}
                                   COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
  install(FILES "${version_file}" DESTINATION ${_crosscub_package_dir})
endblock()
