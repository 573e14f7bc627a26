# shellcheck shell=bash disable=SC2034  # Others read the variables.
# The releases of ROCm that the project serves, and the targets that its emulator runs.
#
# The scripts and find_rocm.sh source this file, and toolchain.py and cmake/platforms.cmake parse it,
# so each setting is one line of the form name="words". It lies here because crosscub-nvcc needs it
# in an installed tree too.

# Oldest first. The scripts fetch the last by default, and the emulator can behave as each.
rocm_releases="6.4 7.0 7.1 7.2"
# The first is the default. Each is also in emulator/src/machine/target.hpp.
emulated_targets="gfx942 gfx1100"
# Of the clang that the scripts install beside the emulator.
llvm_version="22"
