# shellcheck shell=bash
# shellcheck disable=SC2154  # settings.sh and routes.sh set the variables.
# The steps that the cases of routes.sh share. They work in the current folder.

# Where the installed tree ends up, away from where it was made.
prefix="$PWD/moved prefix"
# shellcheck disable=SC2034  # routes.sh reads it.
cub_opt_in="$prefix/lib/cmake/hipcub-crosscub/cccl"

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

skip() {
  echo "Skipped: $*"
  exit 77
}

# expect_text FILE TEXT: CMake wraps its messages, so line breaks count as spaces.
expect_text() {
  [[ $(tr -s ' \n' ' ' <"$1") == *"$2"* ]] || fail "$1 lacks '$2':"$'\n'"$(cat "$1")"
}

# copy_checkout FOLDER: without .git or any build folder.
copy_checkout() {
  mkdir "$1"
  cp -r "$checkout"/{CHANGELOG.md,CMakeLists.txt,LICENSE,README.md,cmake,docs,dropin,emulator,examples,test} \
    "$checkout"/{benchmark,scripts,hipcub,hipcub_core,{cuda,kernel,rocprim}_backend} "$1"
}

# Neither GoogleTest nor a GPU compiler is needed to install.
configure_library() {
  copy_checkout library
  "$cmake" -S library -B library/build --no-warn-unused-cli -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON \
    -DCMAKE_CUDA_COMPILER=/missing -DCMAKE_HIP_COMPILER=/missing
}

# move_to_prefix FOLDER: and removes what the tree was made from.
move_to_prefix() {
  mv "$1" "$prefix"
  rm -rf library
}

install_library() {
  configure_library
  "$cmake" --install library/build --prefix "$PWD/first" >/dev/null
  move_to_prefix first
}

# Every consumer has another hipCUB in a system folder, as it would with a real ROCm.
make_decoy() {
  mkdir -p decoy/hipcub/device
  echo '#error "another hipCUB was used"' >decoy/hipcub/device/device_reduce.hpp
  echo "include_directories(SYSTEM \"$PWD/decoy\")" >decoy.cmake
}

# build_without_toolchain CONSUMER [CMAKE ARGUMENTS]
build_without_toolchain() {
  make_decoy
  "$cmake" -S "consumers/$1" -B build --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Release \
    "-DCMAKE_PROJECT_INCLUDE=$PWD/decoy.cmake" "-DGPU_LANGUAGE=$language" "${@:2}"
  "$cmake" --build build
}

build_consumer() {
  build_without_toolchain "$@" -C "$settings/toolchain.cmake"
}

# expect_sum PROGRAM SUM
expect_sum() {
  local output
  output=$("${launcher[@]}" "build/$1")
  [[ $output == "sum $2" ]] || fail "$1 printed '$output' instead of 'sum $2'"
}

expect_both_sums() {
  expect_sum hipcub_sum 14
  expect_sum cuda_sum 992
}

# configures LANGUAGES CODE [CMAKE ARGUMENTS]: a project of that code, with its output in log.
configures() {
  rm -rf probe/build
  mkdir -p probe
  printf 'cmake_minimum_required(VERSION 3.25)\nproject(probe %s)\n%s\n' "$1" "$2" \
    >probe/CMakeLists.txt
  "$cmake" -S probe -B probe/build --no-warn-unused-cli "-DCMAKE_PREFIX_PATH=$prefix" "${@:3}" \
    >log 2>&1
}

# accepted MESSAGE LANGUAGES CODE [CMAKE ARGUMENTS]
accepted() {
  configures "${@:2}" || fail "CMake rejected: ${*:2}"$'\n'"$(cat log)"
  expect_text log "$1"
}

# rejected MESSAGE LANGUAGES CODE [CMAKE ARGUMENTS]
rejected() {
  if configures "${@:2}"; then fail "CMake accepted: ${*:2}"; fi
  expect_text log "$1"
}
