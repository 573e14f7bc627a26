# shellcheck shell=bash
# Picks the GPU to build for, sets up its toolchain, and builds with the matching CMake preset.

# shellcheck source=scripts/lib/emulated_rocm.sh
source "$(dirname "${BASH_SOURCE[0]}")/emulated_rocm.sh"

arch=""      # gfx942, sm_90, ...
cccl=""      # The folder of a CCCL to use in place of the CUDA toolkit's.
cccl_flags=()
series=""    # The ROCm series to fetch in place of an installed one.
variant=""   # Ends the name of the build folder.
arguments=() # What parse_options did not take.
preset=""    # cuda, rocm or emulated
compiler=""
rocm=""      # The ROCm folder to compile and link against.
runtime=""   # Its libamdhip64.so.
build_dir=""
no_gpu_reason="" # Why no AMD GPU can be used.

# Takes --arch, --cccl, --rocm and --help from anywhere before a "--".
parse_options() {
  while (($#)); do
    case $1 in
      --arch)
        (($# > 1)) || die "--arch needs a value, such as gfx942 or sm_90"
        arch=$2
        shift
        ;;
      --arch=*) arch=${1#*=} ;;
      --cccl)
        [[ ${2:-} ]] || die "--cccl needs the folder of a CCCL"
        cccl=$2
        shift
        ;;
      --cccl=*) cccl=${1#*=} ;;
      --rocm)
        [[ ${2:-} ]] || die "--rocm needs a series, such as $oldest_rocm"
        series=$2
        shift
        ;;
      --rocm=*) series=${1#*=} ;;
      -h | --help)
        print_help
        cat <<TEXT

  --arch ARCH   gfx942, sm_90, ... The default is this machine's NVIDIA GPU, else its AMD GPU, else
                emulated $default_target. These are emulated if the machine lacks them: ${emulated_targets// /, }.
  --cccl DIR    On NVIDIA, the CCCL to use in place of the toolkit's: its sources or include folder.
  --rocm X.Y    On the emulator, the series of ROCm to fetch from Debian: $oldest_rocm, or the default $default_rocm.
                ROCM_PATH chooses an installed one.
TEXT
        exit
        ;;
      --)
        arguments+=("$@")
        break
        ;;
      *) arguments+=("$1") ;;
    esac
    shift
  done
}

# Moves --build-only from the arguments to $build_only.
# shellcheck disable=SC2034  # The scripts read it.
take_build_only() {
  local argument others=()
  build_only=false
  for argument in "${arguments[@]}"; do
    if [[ $argument == --build-only ]]; then build_only=true; else others+=("$argument"); fi
  done
  arguments=("${others[@]}")
}

nvidia_gpu() {
  local capability
  capability=$(nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null) || return 0
  capability=${capability%%$'\n'*}
  if [[ $capability =~ ^[0-9]+\.[0-9]$ ]]; then echo "sm_${capability/./}"; fi
}

ask_finder() {
  bash "$root/dropin/bin/crosscub_nvcc/find_rocm.sh" "$@"
}

# Sets rocm, compiler and runtime to the installed ROCm's. Without one it fails, and sets no_gpu_reason.
find_installed_rocm() {
  local answer name value
  if ! answer=$(ask_finder installation); then
    [[ -z ${ROCM_PATH:-} ]] || die "$answer"
    no_gpu_reason=$answer
    return 1
  fi
  while IFS='=' read -r name value; do
    case $name in
      root) rocm=$value ;;
      clang) compiler=$value ;;
      runtime) runtime=$value ;;
      # clang reads it, also where CMake calls it.
      device_libraries) export HIP_DEVICE_LIB_PATH=$value ;;
    esac
  done <<<"$answer"
}

# Sets gpus to the targets of the AMD GPUs that programs can run on. With none it sets no_gpu_reason.
find_amd_gpus() {
  find_installed_rocm || return 0
  no_gpu_reason=$(ask_finder blocked)
  if grep -qa HIPEMU_ARCH "$runtime"; then no_gpu_reason="ROCM_PATH names it"; fi
  [[ $no_gpu_reason ]] || gpus=$(ask_finder gpus "$compiler")
  [[ $gpus || $no_gpu_reason ]] || no_gpu_reason="neither ROCm nor the driver lists it"
}

# warn_of_unused_gpus NAMED_TARGET: a machine's GPU is never passed over in silence.
warn_of_unused_gpus() {
  local warning=""
  [[ -z $no_gpu_reason ]] || warning=$(ask_finder unused_gpu "$no_gpu_reason")
  [[ -z $warning ]] || say "warning: $warning"
  if [[ -z $1 ]] && compgen -G "${CROSSCUB_DETAIL_SYSTEM_ROOT:-}/dev/nvidia[0-9]*" >/dev/null; then
    say "warning: using the emulator, and not this machine's NVIDIA GPU, since nvidia-smi does not" \
      "list it: mend that, or name its target, as in --arch sm_90"
  fi
}

is_emulated() {
  [[ " $emulated_targets " == *" $1 "* ]]
}

choose_target() {
  [[ $arch || $series ]] || arch=$(nvidia_gpu)
  if [[ $arch =~ ^sm_[0-9]+[af]?$ ]]; then
    [[ -z $series ]] || die "--rocm is for AMD targets, such as --arch gfx942"
    preset=cuda
    say "building for NVIDIA $arch"
    return
  fi

  local gpus="" named=$arch$series
  [[ $series ]] || find_amd_gpus
  choose_rocm_series "${series:-$default_rocm}"
  variant=$CROSSCUB_ROCM_SUFFIX
  [[ $arch ]] || arch=${gpus%%$'\n'*}
  [[ $arch ]] || arch=$default_target
  [[ $arch =~ ^gfx[0-9a-f]+$ ]] || die "unknown target '$arch': use a name such as gfx942 or sm_90"
  local vendor=AMD
  if grep -qx "$arch" <<<"$gpus"; then
    preset=rocm
  else
    preset=emulated
    if is_emulated "$arch"; then
      vendor="emulated AMD"
      warn_of_unused_gpus "$named"
    fi
  fi
  say "building for $vendor $arch${rocm:+, with the ROCm in $rocm}"
}

choose_cccl() {
  [[ $preset == cuda ]] || die "--cccl is for NVIDIA targets, such as --arch sm_90"
  cccl=$(realpath -m "$cccl")
  if [[ -f $cccl/cub/cub/cub.cuh ]]; then
    cccl_flags=("-I$cccl/cub" "-I$cccl/thrust" "-I$cccl/libcudacxx/include")
  elif [[ -f $cccl/cub/cub.cuh ]]; then
    cccl_flags=("-I$cccl")
  else
    die "'$cccl' is no CCCL: it has neither cub/cub/cub.cuh nor cub/cub.cuh"
  fi
  local version
  version=$(sed -n 's/^#define CUB_VERSION \([0-9]*\).*/\1/p' "${cccl_flags[0]#-I}/cub/version.cuh")
  variant=-cub-$((version / 100000)).$((version / 100 % 1000))
  ((version >= 200800)) || die "'$cccl' has CUB ${variant#-cub-}, but crosscub needs 2.8 or later"
}

# Chooses the target and finds its compiler. For the emulator it sets that up too.
set_up_compiler() {
  choose_target
  [[ -z $cccl ]] || choose_cccl
  if [[ $preset == cuda ]]; then
    compiler=$(PATH=$PATH:/usr/local/cuda/bin command -v "${CUDACXX:-nvcc}") ||
      die "building for $arch needs nvcc: install NVIDIA's CUDA toolkit, or use --arch $default_target"
  elif [[ $preset == emulated ]]; then
    set_up_emulated_rocm "$rocm"
    compiler=${compiler:-$(command -v "clang++-$llvm_version")}
    rocm=$emulated_rocm
    runtime=$rocm/lib/libamdhip64.so
  elif [[ ! -e $rocm/include/hip/std/version ]]; then
    export CROSSCUB_LIBCUDACXX=${CROSSCUB_LIBCUDACXX:-$(fetch_cccl)}
  fi
}

# The same with CMake, and any packages that the caller has noted by need.
set_up_target() {
  set_up_compiler
  set_up_build_tools
}

require_gpu() {
  if [[ $preset == cuda && -z $(nvidia_gpu) ]]; then
    die "there is no NVIDIA GPU to run $arch code on; --arch $default_target runs on the emulator"
  elif [[ $preset == emulated ]] && ! is_emulated "$arch"; then
    die "found no $arch GPU to run on${no_gpu_reason:+ ($no_gpu_reason)}, and the emulator runs only" \
      "${emulated_targets// /, }; scripts/test --build-only compiles for any target"
  fi
}

# configure_project PURPOSE [OPTION...]: PURPOSE is tests, examples or benchmarks. Each has a build
# folder of its own, so that it needs only its own dependencies.
configure_project() {
  local options=(-DHIPCUB_BUILD_TESTS=OFF -DHIPCUB_BUILD_EXAMPLES=ON "-DHIPCUB_BUILD_${1^^}=ON")
  if [[ $preset == cuda ]]; then
    options+=("-DCMAKE_CUDA_COMPILER=$compiler" "-DCMAKE_CUDA_ARCHITECTURES=${arch#sm_}-real")
    [[ -z $cccl ]] || options+=("-DCMAKE_CUDA_FLAGS=$(printf '"%s" ' "${cccl_flags[@]}")${CUDAFLAGS:-}")
  else
    options+=("-DCMAKE_HIP_COMPILER=$compiler" "-DCMAKE_HIP_ARCHITECTURES=$arch"
      "-DCMAKE_HIP_COMPILER_ROCM_ROOT=$rocm")
  fi
  if [[ $preset == emulated ]]; then options+=("-DHIPEMU_SANITIZE=$sanitize"); fi
  if [[ ${CI:-} ]]; then options+=(-DCMAKE_COMPILE_WARNING_AS_ERROR=ON); fi
  build_dir=$root/build/$preset-$arch$variant/$1
  quietly cmake -S "$root" -B "$build_dir" --preset "$preset" "${options[@]}" "${@:2}"
}

# build_targets [TARGET...]: of the folder that was configured last. The default is all.
build_targets() {
  local launcher=with_fast_allocator
  [[ $preset != cuda ]] || launcher="env" # nvcc gains nothing.
  "$launcher" cmake --build "$build_dir" \
    --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" ${1:+--target "$@"} >&2
}
