# shellcheck shell=bash
# Makes build/emulated-rocm: a folder shaped like a ROCm installation, whose runtime is the emulator.
# With that shape clang and CMake need no special treatment.

# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

cccl_version=3.2.0
debian_keyring=/usr/share/keyrings/debian-archive-keyring.gpg
sanitize=false # Whether the emulator is built with AddressSanitizer and UBSan.

# Each emulator but the default has build folders of its own, whose names end in the suffix.
choose_rocm_series() {
  if [[ ! $1 =~ ^[0-9]+\.[0-9]+$ ]] || ! printf '%s\n' "$oldest_rocm" "$1" | sort --version-sort --check=quiet; then
    die "ROCm '$1' is not supported: choose $oldest_rocm or a later series, such as $default_rocm"
  fi
  rocm_series=$1
  export CROSSCUB_ROCM_SUFFIX="" # CMakePresets.json reads it.
  [[ $1 == "$default_rocm" ]] || CROSSCUB_ROCM_SUFFIX=-$1
  if $sanitize; then CROSSCUB_ROCM_SUFFIX+=-sanitized; fi
  emulated_rocm=$root/build/emulated-rocm$CROSSCUB_ROCM_SUFFIX
  unpacked_rocm=${XDG_CACHE_HOME:-$HOME/.cache}/crosscub/rocm-$1
}
choose_rocm_series "$default_rocm"

# ROCm 6 relies on a macro that its own clang defines, and ours no longer does.
define_wavefront_size() {
  cat >>"$1" <<'TEXT'
#if defined(__HIP_DEVICE_COMPILE__) && !defined(__GFX9__)
#define __AMDGCN_WAVEFRONT_SIZE 32
#else
#define __AMDGCN_WAVEFRONT_SIZE 64
#endif
TEXT
}

# Prints the Debian mirror that the system's apt uses, and fails on other systems.
debian_mirror() {
  # shellcheck disable=SC2016  # apt expands it.
  apt-get indextargets --no-release-info --format '$(REPO_URI)' 2>/dev/null |
    awk '/\/debian\/$/ && !found++; END { exit !found }'
}

# set_up_private_apt MIRROR: sets $apt to options with which apt sees Debian's later suites and keeps
# its state in the current folder, leaving the system's alone.
set_up_private_apt() {
  local suite
  mkdir -p lists/partial cache parts
  touch status preferences
  # A package moves from one suite to the next as it matures.
  for suite in experimental unstable testing; do
    echo "deb [signed-by=$debian_keyring] $1 $suite main"
  done >sources.list
  apt=(-o "Dir::Etc::SourceList=$PWD/sources.list" -o "Dir::Etc::SourceParts=$PWD/parts"
    -o "Dir::Etc::Preferences=$PWD/preferences" -o "Dir::Etc::PreferencesParts=$PWD/parts"
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::State::Status=$PWD/status"
    -o "Dir::Cache=$PWD/cache")
  quietly apt-get "${apt[@]}" update
}

# Debian 12 has no ROCm that is new enough, but what we need of it is headers and bitcode. So take
# the packages of later Debian suites and unpack them.
# unpack_rocm FOLDER PACKAGE...
unpack_rocm() (
  local folder=$1 mirror work apt package series version
  mirror=$(debian_mirror) ||
    die "install ROCm $rocm_series with rocPRIM and set ROCM_PATH; only on Debian can it be fetched"
  say "fetching the headers of ROCm $rocm_series into $folder"

  work=$(mktemp -d "$folder.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  cd "$work"
  mkdir -p rocm/amdgcn rocm/share
  set_up_private_apt "$mirror"
  for package in "${@:2}"; do
    series=$rocm_series
    # The device libraries belong to the compiler.
    [[ $package != rocm-device-libs-* ]] || series=$default_rocm
    version=$(apt-cache "${apt[@]}" madison "$package" |
      awk -v series="$series." 'index($3, series) == 1 && !found++ { print $3 }')
    [[ $version ]] || die "found no $package $series on the Debian mirror: check the network," \
      "or install ROCm and set ROCM_PATH"
    quietly apt-get "${apt[@]}" download "$package=$version"
    dpkg -x "$package"_*.deb files
  done
  mv files/usr/include rocm/
  local bitcode=files/usr/lib/llvm-$llvm_version/lib/clang/$llvm_version/amdgcn/bitcode
  [[ ! -d $bitcode ]] || mv "$bitcode" rocm/amdgcn/
  [[ ! -d files/usr/share/hip ]] || mv files/usr/share/hip rocm/share/
  [[ $rocm_series != 6.* ]] || define_wavefront_size rocm/include/hip/hip_version.h
  rm -rf "$folder"
  mv rocm "$folder"
)

# link_parts ROCM: gives the emulator's folder the headers and device libraries of that one.
link_parts() {
  local part includes=$1/include
  # clang must not come upon the C library's headers before the C++ library's.
  if [[ -e $includes/stdlib.h ]]; then
    includes=$emulated_rocm/system-include
    mkdir -p "$includes"
    for part in "$1"/include/{hip*,hsa,roc*,thrust}; do
      [[ ! -e $part ]] || ln -sfn "$part" "$includes/${part##*/}"
    done
    # Beside libhipcxx this folder is AMD's, and otherwise NVIDIA's.
    [[ ! -d $1/include/hip/std ]] || ln -sfn "$1/include/cuda" "$includes/cuda"
  fi
  # Resolved, since ROCM_PATH may name the emulator's own folder.
  ln -sfn "$(realpath -m "$includes")" "$emulated_rocm/include"
  ln -sfn "$(realpath -m "$1/share")" "$emulated_rocm/share"
  part=${HIP_DEVICE_LIB_PATH:-}
  [[ $part == */amdgcn/bitcode && ! -d $1/amdgcn ]] || part=$1/amdgcn/bitcode
  ln -sfn "$(realpath -m "${part%/bitcode}")" "$emulated_rocm/amdgcn"
}

# Prints the folder of NVIDIA's CCCL, whose libcu++ serves on AMD. Most source builds without it.
fetch_cccl() {
  (from_conda_forge cccl "$cccl_version") || say "going on without libcu++: see docs/libcudacxx.md"
}

# crosscub-nvcc and the CMake package look for libcu++ in this folder.
link_libcudacxx() {
  local prefix
  prefix=$(fetch_cccl)
  [[ $prefix ]] || return 0
  mkdir -p "$emulated_rocm/libcudacxx"
  ln -sfn "$prefix"/include/cccl/{cuda,nv} -t "$emulated_rocm/libcudacxx"
}

# set_up_emulated_rocm ROCM: takes the headers and device libraries of that installation, or
# Debian's if it is "".
set_up_emulated_rocm() {
  local source=${1:-$unpacked_rocm}
  need "clang-$llvm_version" has "clang++-$llvm_version"
  need "lld-$llvm_version" has "ld.lld-$llvm_version"
  need "clang-tools-$llvm_version" has "clang-offload-bundler-$llvm_version"
  need "llvm-$llvm_version-dev" test -e "/usr/include/llvm-c-$llvm_version"
  need "libclang-rt-$llvm_version-dev" \
    compgen -G "/usr/lib/llvm-$llvm_version/lib/clang/*/lib/linux/libclang_rt.builtins-*.a"
  need ccache has ccache
  set_up_build_tools

  mkdir -p "$emulated_rocm" "$(dirname "$unpacked_rocm")"
  (
    flock 9
    [[ $1 || -d $source/include/thrust ]] ||
      unpack_rocm "$unpacked_rocm" libamdhip64-dev librocprim-dev librocthrust-dev \
        "rocm-device-libs-$llvm_version"
    link_parts "$source"
    link_libcudacxx
    [[ -e $emulated_rocm/lib/libamdhip64.so ]] || say "building the emulator"
    quietly cmake -S "$root/emulator" -B "$root/build/emulator$CROSSCUB_ROCM_SUFFIX" -G Ninja \
      -DCMAKE_BUILD_TYPE=Release "-DCMAKE_CXX_COMPILER=clang++-$llvm_version" \
      "-DCMAKE_INSTALL_PREFIX=$emulated_rocm" "-DHIPEMU_SANITIZE=$sanitize"
    quietly cmake --build "$root/build/emulator$CROSSCUB_ROCM_SUFFIX" --target install
  ) 9>"$unpacked_rocm.lock"
}

# Installs the clang that ROCm 6.4 ships, and prints the folder of device libraries that it can read.
set_up_clang_19() {
  need clang-19 has clang++-19
  need lld-19 has ld.lld-19
  need clang-tools-19 has clang-offload-bundler-19
  need libclang-rt-19-dev compgen -G "/usr/lib/llvm-19/lib/clang/*/lib/linux/libclang_rt.builtins-*.a"
  install_missing
  local prefix
  prefix=$(from_conda_forge rocm-device-libs 6.4.3) || exit
  echo "$prefix/lib/amdgcn/bitcode"
}
