# Installs crosscub-nvcc, which finds its modules and the headers from its own place.

install(PROGRAMS "${PROJECT_SOURCE_DIR}/dropin/bin/crosscub-nvcc" DESTINATION bin)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/dropin/bin/crosscub_nvcc" DESTINATION share/crosscub
        USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)
