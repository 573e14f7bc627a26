#!/usr/bin/env bash
# Usage: routes.sh SETTINGS_FOLDER CASE [LAUNCHER...]
# shellcheck source-path=SCRIPTDIR
# shellcheck disable=SC2154,SC2016  # settings.sh sets the variables, and CMake expands its own.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
settings=$1
launcher=("${@:3}")
toolchain=(-C "$settings/toolchain.cmake")
# shellcheck source=/dev/null
source "$settings/settings.sh"
if [[ $rocm == /usr ]]; then
  # A distribution's clang knows its ROCm, and is misled by being told. Its users set nothing.
  unset ROCM_PATH HIP_DEVICE_LIB_PATH
elif [[ $rocm ]]; then
  export ROCM_PATH=$rocm # CMake identifies the HIP compiler without its flags.
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
# Several routes end in the same compilations, which ccache then knows by their relative paths.
export CCACHE_BASEDIR=$work
cp -r "$here/consumers" .
source "$here/support.sh"

Installed() {
  install_library
  local folder
  for folder in hipcub hipcub_core {rocprim,cuda,kernel}_backend dropin; do
    diff -r --exclude=bin "$checkout/$folder" "$prefix/include/crosscub/$folder"
  done
  [[ $(ls "$prefix/include") == crosscub ]] || fail "include/ holds more than our own folder"
  [[ $(ls "$prefix/lib/cmake") == hipcub-crosscub ]] || fail "lib/cmake holds more than our own folder"
  if grep -rlF "$work" "$prefix"; then fail "those files name the folder that they were made in"; fi
  build_consumer installed "-DCMAKE_PREFIX_PATH=$prefix"
  expect_both_sums
}

Archive() {
  configure_library
  "$cpack" --config library/build/CPackConfig.cmake -G TGZ -B packages
  mkdir unpacked
  tar -xf packages/crosscub-*.tar.gz -C unpacked
  move_to_prefix unpacked/crosscub-*
  build_consumer installed "-DCMAKE_PREFIX_PATH=$prefix"
  expect_both_sums
}

DebianPackage() {
  command -v dpkg-deb || skip "there is no dpkg-deb to unpack the package"
  configure_library
  "$cpack" --config library/build/CPackConfig.cmake -G DEB -B packages
  dpkg-deb --field packages/crosscub_*_all.deb Package Architecture >fields
  expect_text fields "Package: crosscub Architecture: all"
  dpkg-deb --extract packages/crosscub_*_all.deb unpacked
  move_to_prefix unpacked/usr
  build_consumer installed "-DCMAKE_PREFIX_PATH=$prefix"
  expect_both_sums
}

InstalledNvcc() {
  install_library
  if [[ $hip_compiler == */clang++ ]]; then export HIP_CLANG_PATH=${hip_compiler%/*}; fi
  mkdir build
  CROSSCUB_ARCH=$hip_architectures "$prefix/bin/crosscub-nvcc" -arch=sm_80 --extended-lambda \
    -o build/cuda_sum consumers/src/{main.cpp,cuda_sum.cu}
  expect_sum cuda_sum 992
}

# expect_only_parent [FILE]: the build has no test or package of ours, and installs only that file.
expect_only_parent() {
  "$ctest" --test-dir build --show-only >tests
  expect_text tests "Total Tests: 0"
  [[ -z $(find build -name 'CPack*Config.cmake') ]] || fail "the parent got our CPack settings"
  mkdir parent
  "$cmake" --install build --prefix "$work/parent"
  [[ $(ls parent) == "${1:-}" ]] || fail "the parent installs $(ls parent)"
}

Subdirectory() {
  copy_checkout consumers/subdirectory/crosscub
  build_consumer subdirectory
  expect_only_parent parent.cmake
  expect_both_sums
}

FetchContent() {
  command -v git || skip "there is no git to make a repository with"
  export GIT_CONFIG_GLOBAL=/dev/null
  copy_checkout repository
  git -C repository init --quiet --initial-branch=main
  git -C repository add .
  git -C repository -c user.name=test -c user.email=test@example.invalid commit --quiet -m Import
  build_consumer fetched "-DCROSSCUB_URL=file://$work/repository"
  expect_only_parent
  expect_both_sums
}

HipcubWithGpuLanguage() {
  install_library
  build_consumer hipcub_language "-DCMAKE_PREFIX_PATH=$prefix"
  expect_text build/include_folders "$prefix/include/crosscub"
  local folder header
  while read -r folder; do
    for header in cub cuda cuda_runtime.h; do
      [[ $folder != "$prefix"* || ! -e $folder/$header ]] || fail "hip::hipcub exposes $folder/$header"
    done
  done <build/include_folders
  expect_sum hipcub_sum 14
  expect_sum by_variable 14
}

HipcubWithCxxCompiler() {
  install_library
  unset ROCM_PATH
  build_without_toolchain hipcub_cxx "-DCMAKE_CXX_COMPILER=$hip_compiler" \
    "-DCMAKE_PREFIX_PATH=$prefix;$rocm" "-DGPU_TARGETS=$hip_architectures"
  expect_sum hipcub_sum 14
}

ParentInstallsUs() {
  accepted "Generating done" NONE "add_subdirectory(\"$checkout\" crosscub)" "${toolchain[@]}" \
    -DHIPCUB_INSTALL=ON
  "$cmake" --install probe/build --prefix "$prefix" >/dev/null
  accepted "found 4.2.0." NONE "$(find_ours hipcub)" "${toolchain[@]}"
}

# find_ours PACKAGE ARGUMENTS: code that looks for it on CMAKE_PREFIX_PATH alone, and prints its version.
find_ours() {
  echo "find_package($* REQUIRED NO_DEFAULT_PATH PATHS \${CMAKE_PREFIX_PATH})"
  echo "message(\"found \${$1_VERSION}.\")"
}

HipcubVersions() {
  install_library
  local version
  for version in "" 4 4.1 "4.2.0 EXACT" "4.0...<5"; do
    accepted "found 4.2.0." NONE "$(find_ours hipcub "$version")" "${toolchain[@]}"
  done
  for version in 3.4 4.3 5 "4.1.0 EXACT"; do
    rejected "version: 4.2.0" NONE "$(find_ours hipcub "$version")" "${toolchain[@]}"
  done
}

AnotherHipcub() {
  install_library
  rejected "Another hipCUB has already defined hip::hipcub" NONE \
    'add_library(hip::hipcub INTERFACE IMPORTED)
     find_package(hipcub REQUIRED)' "${toolchain[@]}"
  accepted "found 4.2.0." NONE "$(find_ours hipcub)"$'\n'"$(find_ours hipcub)" "${toolchain[@]}"
}

# Stand-ins are enough: nothing is compiled, and CMake is kept from finding the machine's toolkits.
use_fake_toolkits() {
  mkdir -p amd/include/rocprim nvidia/bin
  touch amd/include/rocprim/rocprim_version.hpp
  install -m 755 /dev/null nvidia/bin/nvcc
  unset ROCM_PATH CUDACXX CUDA_PATH HIPCXX HIP_PLATFORM
  find='set(CMAKE_FIND_ROOT_PATH ${TOOLKITS})
        set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
        set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM ONLY)
        find_package(hipcub REQUIRED)'
  amd=-DTOOLKITS=$work/amd
  nvidia=-DTOOLKITS=$work/nvidia
  both="-DTOOLKITS=$work/amd;$work/nvidia"
}

ChoiceOfVendor() {
  install_library
  use_fake_toolkits
  accepted "rocPRIM backend" NONE "$find" "$amd"
  accepted "CUB backend" NONE "$find" "$nvidia"
  accepted "CUB backend" NONE "$find" "$both"
  local setting
  for setting in HIPCUB_BACKEND=rocprim GPU_TARGETS=gfx942 AMDGPU_TARGETS=gfx942 \
    CMAKE_HIP_ARCHITECTURES=gfx942 CMAKE_HIP_COMPILER=clang++ CMAKE_CXX_COMPILER_ID=Clang; do
    accepted "rocPRIM backend" NONE "$find" "$both" "-D$setting"
  done
  for setting in HIPCUB_BACKEND=cuda HIP_PLATFORM=nvidia CMAKE_CUDA_ARCHITECTURES=90 \
    CMAKE_CUDA_COMPILER=nvcc; do
    accepted "CUB backend" NONE "$find" "$both" -DCMAKE_CXX_COMPILER_ID=Clang "-D$setting"
  done
}

MissingToolkit() {
  install_library
  use_fake_toolkits
  rejected "found no GPU toolkit. Install nvcc" NONE "$find" "-DTOOLKITS=$work/none"
  rejected "for NVIDIA. Install nvcc" NONE "$find" "$amd" -DHIPCUB_BACKEND=cuda
  rejected "for AMD. Install ROCm with rocPRIM" NONE "$find" "$nvidia" -DHIPCUB_BACKEND=rocprim
  rejected "Set it to auto, rocprim or cuda" NONE "$find" "$both" -DHIPCUB_BACKEND=opencl
  accepted "found: 0" NONE "${find/REQUIRED/QUIET}"$'\n''message("found: ${hipcub_FOUND}")' \
    "-DTOOLKITS=$work/none"
}

# expect_speed_kernels VALUE CODE [CMAKE ARGUMENTS]: after that code, the users of each of our targets
# get the macro with that value, or not at all if it is "".
expect_speed_kernels() {
  accepted "Generating done" NONE "$2"'
    foreach(target IN ITEMS hip::hipcub crosscub::dropin)
      string(MAKE_C_IDENTIFIER ${target} user)
      add_library(${user} INTERFACE)
      target_link_libraries(${user} INTERFACE ${target})
      file(GENERATE OUTPUT ${user} CONTENT "[$<TARGET_PROPERTY:${user},INTERFACE_COMPILE_DEFINITIONS>]")
    endforeach()' "$nvidia" "${@:3}"
  expect_text probe/build/hip__hipcub "[${1:+CROSSCUB_SPEED_KERNELS=$1}]"
  expect_text probe/build/crosscub__dropin "[${1:+CROSSCUB_SPEED_KERNELS=$1}]"
}

SpeedKernels() {
  install_library
  use_fake_toolkits
  local code
  for code in "$find" "${find/find_package*/add_subdirectory(\"$checkout\" crosscub)}"; do
    expect_speed_kernels "" "$code"
    expect_speed_kernels 0 "$code" -DCROSSCUB_SPEED_KERNELS=0
    expect_speed_kernels 1 "$code" -DCROSSCUB_SPEED_KERNELS=ON
    expect_speed_kernels 0 "set(CROSSCUB_SPEED_KERNELS off)"$'\n'"$code"
    rejected "is '2'. Set it to 0 (OFF) or 1 (ON)" NONE "$code" "$nvidia" -DCROSSCUB_SPEED_KERNELS=2
  done
  "$cmake" -S "$checkout" -B only_installing -DCROSSCUB_SPEED_KERNELS=0 >log 2>&1
  expect_text log "An installation does not keep CROSSCUB_SPEED_KERNELS"
}

HelperOptions() {
  install_library
  mkdir probe
  touch probe/{kernels.cu,hipcub.cpp,host.cpp,header.cuh,first.cpp}
  # The plain form of target_link_libraries, before and after.
  accepted "Generating done" CXX 'find_package(hipcub REQUIRED)
    set(CMAKE_CUDA_ARCHITECTURES 90 80-real)
    add_library(mixed kernels.cu hipcub.cpp header.cuh)
    target_link_libraries(mixed m)
    crosscub_compile_for_gpu(mixed)
    target_sources(mixed PRIVATE host.cpp)
    target_link_libraries(mixed dl)' "${toolchain[@]}" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
  local source
  for source in kernels.cu hipcub.cpp host.cpp; do
    grep "\"command\".*/$source" probe/build/compile_commands.json >"$source"
  done
  if [[ $language == HIP ]]; then
    expect_text kernels.cu "-include cuda_runtime.h"
    expect_text kernels.cu "-DCROSSCUB_DETAIL_NAMED_ARCH=800"
    expect_text hipcub.cpp "-x hip"
  else
    expect_text kernels.cu "--extended-lambda"
    expect_text hipcub.cpp "-x cu"
  fi
  if grep -e cuda_runtime.h hipcub.cpp host.cpp; then fail "only .cu files get CUDA's names"; fi
  if grep -e " -x " host.cpp; then fail "host.cpp is compiled for the GPU"; fi
}

HelperSeparableCompilation() {
  install_library
  build_consumer separable "-DCMAKE_PREFIX_PATH=$prefix"
  expect_sum cuda_sum 25
}

HelperMisuse() {
  install_library
  mkdir probe
  touch probe/{kernels.cu,header.cuh}
  rejected "Call crosscub_enable_language() in the top CMakeLists.txt" NONE \
    'find_package(hipcub REQUIRED)
     function(build)
       add_library(kernels kernels.cu)
       crosscub_compile_for_gpu(kernels)
     endfunction()
     build()' "${toolchain[@]}"
  local start=$'find_package(hipcub REQUIRED)\nadd_library(empty)\n'
  rejected "'typo' is not a target" NONE "${start}crosscub_compile_for_gpu(typo)" "${toolchain[@]}"
  rejected "empty has no sources" NONE "${start}crosscub_compile_for_gpu(empty)" "${toolchain[@]}"
  rejected "'header.cuh' is not the plain path of a .cu" NONE \
    "${start}crosscub_compile_for_gpu(empty header.cuh)" "${toolchain[@]}"
}

CubAndCccl() {
  install_library
  build_consumer cccl "-DCMAKE_PREFIX_PATH=$cub_opt_in"
  expect_sum with_cub 992
  expect_sum with_cccl 992
}

CcclComponents() {
  install_library
  local options=("${toolchain[@]}" "-DCMAKE_PREFIX_PATH=$cub_opt_in") package
  for package in CUB CCCL; do
    accepted "found 3.4.2.0." NONE "$(find_ours $package 3.4.2 EXACT)" "${options[@]}"
    rejected "version: 3.4.2.0" NONE "$(find_ours $package 3.5)" "${options[@]}"
    rejected "version: 3.4.2.0" NONE "$(find_ours $package 2.8)" "${options[@]}"
    # Without the opt-in, the prefix offers neither.
    rejected "Could not find a package configuration file" NONE "$(find_ours $package)" "${toolchain[@]}"
  done
  accepted "found 3.4.2.0." NONE "add_subdirectory(\"$checkout\" crosscub)"$'\n'"$(find_ours CCCL)" \
    "${toolchain[@]}" "-DCMAKE_PREFIX_PATH=$checkout/cmake/package/cccl"
  rejected "This is a checkout of crosscub" NONE "$(find_ours CCCL)" \
    "${toolchain[@]}" "-DCMAKE_PREFIX_PATH=$checkout/cmake/package/cccl"
  rejected "There is no component cudax" NONE "$(find_ours CCCL COMPONENTS cudax)" "${options[@]}"
  [[ -e $rocm/include/thrust ]] || skip "there is no rocThrust for CCCL::Thrust"
  accepted "$rocm/include" NONE "$(find_ours CCCL COMPONENTS thrust)"'
    get_target_property(folder Thrust::Thrust INTERFACE_INCLUDE_DIRECTORIES)
    message("${folder}")' "${options[@]}"
}

NvidiasPackagesStayVisible() {
  local nvcc
  nvcc=$(PATH=$PATH:/usr/local/cuda/bin command -v "${CUDACXX:-nvcc}") || skip "there is no nvcc"
  local toolkit=${nvcc%/bin/*}
  local find='find_package(CUB REQUIRED)
              find_package(CCCL REQUIRED COMPONENTS CUB)
              file(WRITE "${PROJECT_BINARY_DIR}/found" "${CUB_DIR} ${CCCL_DIR}")'
  configures CXX "$find" "-DCMAKE_PREFIX_PATH=$toolkit/lib64/cmake;$toolkit" ||
    skip "the toolkit in $toolkit has no CMake packages that work:"$'\n'"$(cat log)"
  cp probe/build/found without_crosscub

  install_library
  local path="-DCMAKE_PREFIX_PATH=$cub_opt_in;$prefix;$toolkit/lib64/cmake;$toolkit" languages
  for languages in CXX "CXX CUDA"; do
    accepted "Generating done" "$languages" "find_package(hipcub REQUIRED)"$'\n'"$find" "$path" \
      "-DCMAKE_CUDA_COMPILER=$nvcc"
    diff without_crosscub probe/build/found
  done
  accepted "Generating done" CXX "$find" "$path" "-DCMAKE_CUDA_COMPILER=$nvcc"
  diff without_crosscub probe/build/found
}

"$2"
