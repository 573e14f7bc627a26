# shellcheck shell=bash
# Messages, package installation and the supported platforms, for all scripts.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
# shellcheck source=dropin/bin/crosscub_nvcc/platforms.sh
source "$root/dropin/bin/crosscub_nvcc/platforms.sh"
# shellcheck disable=SC2034  # The scripts read them.
default_target=${emulated_targets%% *} oldest_rocm=${rocm_releases%% *} default_rocm=${rocm_releases##* }

say() {
  printf 'crosscub: %s\n' "$*" >&2
}

die() {
  say "$@"
  exit 2
}

has() {
  command -v "$1" >/dev/null
}

# Prints the comment at the top of the calling script.
print_help() {
  sed -n '2,/^$/s/^# \{0,1\}//p' "$0"
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || {
    printf '%s\n' "$output" >&2
    die "failed: $*"
  }
}

# Runs what starts clang or clang-tidy. In CI they get jemalloc, and so take a tenth less time. Tests
# keep the C library's allocator, which notices a damaged heap.
with_fast_allocator() {
  local library
  if [[ ${CI:-} ]] && library=$(compgen -G "/usr/lib/$HOSTTYPE-*/libjemalloc.so.2"); then
    LD_PRELOAD=${library%%$'\n'*} MALLOC_CONF=thp:always,metadata_thp:always,dirty_decay_ms:-1 "$@"
  else
    "$@"
  fi
}

missing_packages=()

# need PACKAGE COMMAND...: notes the Debian package for install_missing unless the command succeeds.
need() {
  "${@:2}" >/dev/null 2>&1 || missing_packages+=("$1")
}

has_header() {
  c++ -x c++ -E -include "$1" /dev/null
}

install_missing() {
  ((${#missing_packages[@]})) || return 0
  local as_root=()
  if ((EUID != 0)); then as_root=(sudo); fi
  if ! has apt-get || { ((EUID != 0)) && ! { has sudo && sudo true; }; }; then
    die "install these Debian packages, or your system's equivalents: ${missing_packages[*]}"
  fi
  say "installing ${missing_packages[*]}"
  # Someone else's broken source is no reason to stop: the installation tells if one of ours is.
  "${as_root[@]}" apt-get update -qq >&2 || true
  quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y --no-install-recommends "${missing_packages[@]}"
  missing_packages=()
}

# from_conda_forge PACKAGE VERSION: prints the folder that holds it, without what it depends on.
from_conda_forge() {
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/crosscub/$1-$2
  if ! compgen -G "$prefix/conda-meta/$1-$2-*.json" >/dev/null; then
    has micromamba || die "install micromamba, to have $1 $2 fetched from conda-forge"
    say "installing $1 into $prefix"
    quietly micromamba create --yes --prefix "$prefix" --channel conda-forge --no-deps "$1=$2"
  fi
  echo "$prefix"
}

# Also installs whatever else has been noted by need.
set_up_build_tools() {
  need g++ has c++
  need cmake has cmake
  need ninja-build has ninja
  install_missing
  if has ccache; then
    export CMAKE_CXX_COMPILER_LAUNCHER=ccache CMAKE_HIP_COMPILER_LAUNCHER=ccache
    export CMAKE_CUDA_COMPILER_LAUNCHER=ccache
  fi
}
