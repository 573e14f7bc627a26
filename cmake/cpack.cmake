# `cpack` makes an archive and a Debian package of the installed tree.

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_FILE_NAME "crosscub-${PROJECT_VERSION}")
set(CPACK_PACKAGE_VENDOR crosscub)
set(CPACK_PACKAGE_CONTACT "The crosscub project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "GPU primitives with CUB's API, for AMD and NVIDIA GPUs")
set(CPACK_PACKAGE_DESCRIPTION
    "A header-only C++17 library that stands in for hipCUB, and on AMD for CUB.
It needs ROCm with rocPRIM, or NVIDIA's CUDA toolkit.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_SOURCE_IGNORE_FILES "/[.]git(/|$)" "^${PROJECT_SOURCE_DIR}/build/" "^${PROJECT_BINARY_DIR}/")
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE all)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "python3 (>= 3.9)") # For crosscub-nvcc.
# Either vendor's toolkit will do, and is often installed without a package.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake (>= 3.25), librocprim-dev | rocprim-dev | nvidia-cuda-toolkit")

include(CPack)
