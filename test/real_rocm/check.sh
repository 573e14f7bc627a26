#!/usr/bin/env bash
# What scripts/real-rocm runs beside Debian's ROCm: the README's commands, with no setting, and the
# tests that depend on how ROCm is installed. All are tried, whichever fail.
set -uo pipefail

checkout=$(cd "$(dirname "$0")/../.." && pwd)
PATH=$checkout/dropin/bin:$PATH
# shellcheck source-path=SCRIPTDIR source=../../dropin/bin/crosscub_nvcc/platforms.sh
source "$checkout/dropin/bin/crosscub_nvcc/platforms.sh"
target=${emulated_targets%% *}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$checkout" || exit

# prints TEXT COMMAND...: the command succeeds, and its output holds the text.
prints() {
  "${@:2}" 2>&1 | tee "$work/output" && grep -qF -- "$1" "$work/output"
}

# The emulator's own folder has a library without a number.
needs_real_runtime() {
  prints "[libamdhip64.so.$(hipconfig --version | cut -d. -f1)]" readelf --dynamic "$1" >/dev/null
}

run_script() {
  prints "building for AMD $target, with the ROCm in /usr" scripts/run &&
    needs_real_runtime "build/rocm-$target/examples/examples/profile_file"
}

try_cpp() {
  prints "3 4 8 9 14" scripts/try examples/quick_start.cpp
}

try_cu() {
  prints "424.5, 1 done, cudaSuccess" env ROCM_PATH=/usr scripts/try test/examples/ordinary_program.cu
}

hipcc_alone() {
  hipcc -std=c++17 -I. examples/quick_start.cpp -o "$work/quick_start" &&
    prints "3 4 8 9 14" "$work/quick_start"
}

make_with_wrapper() {
  cp -r test/nvcc/project "$work" && make -C "$work/project" NVCC=crosscub-nvcc &&
    needs_real_runtime "$work/project/ranks" && "$work/project/ranks"
}

cmake_with_wrapper() (
  mkdir "$work/cmake" && cd "$work/cmake" && cp "$checkout"/test/package/consumers/src/{main.cpp,cuda_sum.cu} . &&
    printf '%s\n' "cmake_minimum_required(VERSION 3.25)" "project(sum CXX CUDA)" \
      "add_executable(sum main.cpp cuda_sum.cu)" >CMakeLists.txt &&
    cmake -B build -DCMAKE_CUDA_COMPILER=crosscub-nvcc && cmake --build build &&
    needs_real_runtime build/sum && prints "sum 992" build/sum
)

suites() {
  scripts/test --only partition,libcudacxx,thrust_policy
}

wrapper_tests() {
  CROSSCUB_NEWEST_CMAKE=cmake scripts/test --only nvcc
}

package_tests() {
  scripts/test --only package
}

steps=("$@")
(($#)) || steps=(run_script try_cpp try_cu hipcc_alone make_with_wrapper cmake_with_wrapper suites
  wrapper_tests package_tests)
results=()
status=0
for step in "${steps[@]}"; do
  echo "=== $step"
  if "$step"; then results+=("passed  $step"); else results+=("FAILED  $step") && status=1; fi
done
echo "=== HIP $(hipconfig --version), $(hipcc --version | grep -m1 -o 'clang version [0-9.]*')," \
  "$(cmake --version | head -n 1)"
printf '%s\n' "${results[@]}"
((status == 0))
