include("${CMAKE_CURRENT_LIST_DIR}/cub-config-version.cmake")
