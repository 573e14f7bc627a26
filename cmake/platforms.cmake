# Sets the lists rocm_releases and emulated_targets as platforms.sh has them, and also oldest_rocm,
# default_rocm and default_target.

set(platforms "${PROJECT_SOURCE_DIR}/dropin/bin/crosscub_nvcc/platforms.sh")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${platforms}")
foreach(name IN ITEMS rocm_releases emulated_targets)
  file(STRINGS "${platforms}" line REGEX "^${name}=")
  string(REGEX REPLACE "^${name}=\"(.*)\"$" "\\1" words "${line}")
  string(REPLACE " " ";" ${name} "${words}")
endforeach()

list(GET rocm_releases 0 oldest_rocm)
list(GET rocm_releases -1 default_rocm)
list(GET emulated_targets 0 default_target)
