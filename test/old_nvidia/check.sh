#!/usr/bin/env bash
# Usage: check.sh NVCC [flags]
# Compiles our kernels for sm_50, the oldest GPU that CUDA 12 and this library serve. The assembler
# refuses any instruction that needs a newer one.
set -euo pipefail

if [[ $("$1" --list-gpu-code) != *sm_50* ]]; then
  echo "Skipped: this nvcc does not know sm_50"
  exit 0
fi
here=$(dirname "$0")
"$@" -std=c++17 "-I$here/../.." -arch=sm_50 -Wno-deprecated-gpu-targets -Werror=all-warnings \
  -x cu -cubin -o /dev/null "$here/kernels.cpp"
