#!/usr/bin/env bash
# Finds ROCm and the machine's AMD GPUs, for crosscub-nvcc, the CMake package and the scripts. It is
# in bash because the last two need no Python.
#
#   installation     Prints root=, runtime=, clang= and, where clang would not find them from the root,
#                    device_libraries=. Without a complete ROCm it prints why, and fails.
#   roots [HINT...]  The folders that may be ROCm, likeliest first. A hint is a folder or a compiler.
#   gpus [CLANG]     The target of each GPU, as that compiler's tool lists them, else as the kernel does.
#   blocked          Why this user cannot run on those GPUs, if so.
#   unused_gpu WHY   The warning for taking the emulator, if the machine has an AMD GPU.
set -uo pipefail
shopt -s nullglob

system=${CROSSCUB_DETAIL_SYSTEM_ROOT:-} # The tests' stand-in for /.
# shellcheck source-path=SCRIPTDIR source=platforms.sh
source "$(dirname "${BASH_SOURCE[0]}")/platforms.sh"
oldest_release=${rocm_releases%% *}

# newest_first PATH...: by the version numbers in their names.
newest_first() {
  ((!$#)) || printf '%s\n' "$@" | sort --version-sort --reverse
}

usual_roots() {
  local folder
  if folder=$(hipconfig --rocmpath 2>/dev/null) && [[ $folder ]]; then echo "$folder"; fi
  [[ -z ${CONDA_PREFIX:-} ]] || echo "$CONDA_PREFIX"
  echo "$system/opt/rocm"
  newest_first "$system"/opt/rocm-[0-9]*
  echo "$system/usr"
}

find_runtime() {
  # A multiarch system may also hold the library of another processor.
  for runtime in "$root"/{lib,lib64,"lib/$HOSTTYPE-linux-gnu"}/libamdhip64.so \
    "$root"/lib/*-linux-gnu*/libamdhip64.so; do
    [[ ! -e $runtime ]] || return 0
  done
  return 1
}

# The folders that may hold the root's compiler: AMD's and Fedora's, else the one that its hipconfig
# names, else a versioned LLVM that has device libraries, else a conda prefix's.
clang_folders() {
  local folder
  for folder in "$root"/{llvm,lib/llvm,lib64/rocm/llvm}/bin; do
    [[ ! -x $folder/clang++ ]] || { echo "$folder" && return; }
  done
  if folder=$("$root/bin/hipconfig" --hipclangpath 2>/dev/null); then echo "$folder"; fi
  newest_first "$root"/lib/llvm-*/lib/clang/*/amdgcn | sed 's|/lib/clang/[^/]*/amdgcn$|/bin|'
  echo "$root/bin"
}

find_clang() {
  local folder
  if [[ ${HIP_CLANG_PATH:-} ]]; then
    clang=$HIP_CLANG_PATH/clang++
    [[ -x $clang ]]
    return
  fi
  while IFS= read -r folder; do
    clang=$folder/clang++
    [[ ! -x $clang ]] || return 0
  done <<<"$(clang_folders)"
  clang=$(command -v "clang++-$llvm_version" || command -v clang++)
}

# Distributions keep them with the compiler, where clang no longer looks once it is given a root.
print_device_libraries() {
  [[ -z ${HIP_DEVICE_LIB_PATH:-} && ! -d $root/amdgcn/bitcode ]] || return 0
  local folder resources
  resources=$("$clang" -print-resource-dir 2>/dev/null)
  for folder in ${resources:+"$resources" "$resources/lib"} "$root"/{lib,lib64,lib/llvm}; do
    [[ ! -d $folder/amdgcn/bitcode ]] || { echo "device_libraries=$folder/amdgcn/bitcode" && return; }
  done
}

# Prints MAJOR.MINOR of HIP's headers.
release() {
  awk '$2 == "HIP_VERSION_MAJOR" { major = $3 } $2 == "HIP_VERSION_MINOR" { minor = $3 }
       END { print major "." minor }' "$root/include/hip/hip_version.h"
}

# examine FOLDER: sets root, runtime and clang, or else fails and sets fault.
examine() {
  root=$(CDPATH='' cd -- "$1" 2>/dev/null && pwd)
  if [[ -z $root ]]; then
    fault="does not exist"
  elif [[ ! -f $root/include/hip/hip_version.h ]]; then
    fault="lacks HIP's headers, include/hip"
  elif ! printf '%s\n' "$oldest_release" "$(release)" | sort --version-sort --check=quiet; then
    fault="has ROCm $(release), which is older than $oldest_release"
  elif [[ ! -d $root/include/rocprim ]]; then
    fault="lacks rocPRIM's headers, include/rocprim (rocprim-dev, librocprim-dev or rocprim-devel)"
  elif ! find_runtime; then
    fault="lacks HIP's runtime library, libamdhip64.so"
  elif ! find_clang; then
    fault="has no clang++${HIP_CLANG_PATH:+ in $HIP_CLANG_PATH}: set HIP_CLANG_PATH to clang's folder"
  else
    return 0
  fi
  return 1
}

# Examines the first complete one, or else fails and sets problem.
choose() {
  local folder
  if [[ ${ROCM_PATH:-} ]]; then
    examine "$ROCM_PATH" && return
    problem="ROCM_PATH is '$ROCM_PATH', which $fault"
    return 1
  fi
  problem=""
  while IFS= read -r folder; do
    examine "$folder" && return
    # Only a folder with a part of ROCm is worth naming.
    if [[ -z $problem && $root ]] && { [[ -d $root/include/hip ]] || [[ -x $root/bin/hipconfig ]]; }; then
      problem="the ROCm in '$root' $fault"
    fi
  done <<<"$(usual_roots)"
  : "${problem:="no ROCm was found: install it with rocPRIM, or set ROCM_PATH"}"
  return 1
}

installation() {
  choose || { echo "$problem" && return 1; }
  printf '%s\n' "root=$root" "runtime=$runtime" "clang=$clang"
  print_device_libraries
}

roots() {
  local hint
  for hint; do
    case $hint in
      */lib64/rocm/llvm/bin/*) echo "${hint%/lib64/rocm/llvm/bin/*}" ;;
      */lib/llvm/bin/* | */lib/llvm-*/bin/*) echo "${hint%/lib/llvm*/bin/*}" ;;
      */llvm/bin/*) echo "${hint%/llvm/bin/*}" ;;
      */bin/hipcc | */bin/amdclang++) echo "${hint%/bin/*}" ;;
      *) [[ ! -d $hint ]] || echo "$hint" ;;
    esac
  done
  if choose; then echo "$root"; fi
  usual_roots
}

# The driver gives gfx90a as 90010, and a CPU as 0.
kernels_gpus() {
  local node name value
  for node in "$system"/sys/class/kfd/kfd/topology/nodes/*/properties; do
    while read -r name value; do
      [[ $name != gfx_target_version || $value == 0 ]] ||
        printf 'gfx%d%x%x\n' $((value / 10000)) $((value / 100 % 100)) $((value % 100))
    done <"$node"
  done 2>/dev/null
}

gpus() {
  local tool listed=""
  if [[ ${1:-} ]]; then
    for tool in amdgpu-arch offload-arch; do
      listed=$("$(dirname "$(readlink -f "$1")")/$tool" 2>/dev/null | grep '^gfx') && break
    done
  fi
  if [[ $listed ]]; then echo "$listed"; else kernels_gpus; fi
}

blocked() {
  if [[ -e $system/dev/kfd ]]; then
    [[ -r $system/dev/kfd && -w $system/dev/kfd ]] ||
      echo "this user cannot open /dev/kfd: join its group, which is usually 'render'"
  elif [[ $(kernels_gpus) ]]; then
    echo "there is no /dev/kfd: give a container that device and /dev/dri"
  fi
}

unused_gpu() {
  local names
  names=$(kernels_gpus | sort -u | paste -sd,)
  [[ -z $names && ! -e $system/dev/kfd ]] ||
    echo "using the emulator, and not this machine's AMD GPU${names:+ ($names)}, since $1"
}

case ${1:-} in
  installation | roots | gpus | blocked | unused_gpu) "$@" ;;
  *) echo "find_rocm.sh: unknown question '${1:-}'" >&2 && exit 2 ;;
esac
