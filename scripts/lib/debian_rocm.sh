# shellcheck shell=bash
# shellcheck source-path=SCRIPTDIR
# Makes a folder that holds Debian unstable with its packaged ROCm, and runs commands inside it.
# The caller is root, in a mount namespace of its own, so that no mount outlives it.

# shellcheck source=emulated_rocm.sh
source "$(dirname "${BASH_SOURCE[0]}")/emulated_rocm.sh"

# The emulator, which is built outside, needs LLVM's library.
debian_packages=(hipcc libamdhip64-dev librocprim-dev librocthrust-dev
  cmake ninja-build g++ make git python3 libgtest-dev "libllvm$llvm_version")

# inside SYSTEM [NAME=VALUE...] COMMAND...: with nothing of the caller's environment.
inside() {
  env -i HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 chroot "$1" env "${@:2}"
}

# install_packages SYSTEM MIRROR: the host's apt fetches and verifies them, since only it knows the
# way to the mirror.
install_packages() (
  local system=$1 apt
  rm -rf "$system/tmp/apt"
  mkdir "$system/tmp/apt"
  cd "$system/tmp/apt"
  set_up_private_apt "$2"
  cp "$system/var/lib/dpkg/status" status
  # ROCm's packages come from whichever suite has the series. Debian builds some for one series only.
  printf '%s\n' "Package: *hip* *hsa* *comgr* *rocm* librocprim* librocthrust*" \
    "Pin: version $rocm_series.*" "Pin-Priority: 990" >preferences
  quietly apt-get "${apt[@]}" install --yes --download-only --no-install-recommends \
    "${debian_packages[@]}"
  compgen -G "cache/archives/libamdhip64-dev_$rocm_series.*" >/dev/null ||
    die "found no ROCm $rocm_series on the Debian mirror"
  local files=("$PWD"/cache/archives/*.deb)
  quietly inside "$system" DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${files[@]#"$system"}"
  rm -rf "$PWD"
)

# set_up_debian SYSTEM: makes it, unless an earlier run has, and mounts /proc in it.
set_up_debian() {
  local system=$1 mirror
  local finished=$system/crosscub-packages
  if [[ $(cat "$finished" 2>/dev/null) != "${debian_packages[*]}" ]]; then
    mirror=$(debian_mirror) || die "this needs Debian, whose apt fetches the packages"
    need debootstrap has debootstrap
    install_missing
    say "installing Debian's ROCm $rocm_series into $system, about 2 GB"
    rm -rf --one-file-system "$system"
    quietly debootstrap --variant=minbase --force-check-gpg "--keyring=$debian_keyring" sid \
      "$system" "$mirror"
  fi
  mount --rbind /proc "$system/proc"
  if [[ ${mirror:-} ]]; then
    install_packages "$system" "$mirror"
    echo "${debian_packages[*]}" >"$finished"
  fi
}

# share SYSTEM FOLDER PLACE: shows the host's folder inside.
share() {
  mkdir -p "$2" "$1$3"
  mount --bind "$2" "$1$3"
}

# show_emulated_gpu SYSTEM: ROCm's tools list a gfx942, and with /emulator on LD_LIBRARY_PATH the
# programs that were linked against the real runtime load the emulator in its place.
show_emulated_gpu() {
  local node=$1/sys/devices/virtual/kfd/kfd/topology/nodes/0
  mkdir -p "$node" "$1/sys/class/kfd" "$1/emulator"
  printf '%s\n' "simd_count 4" "gfx_target_version 90402" >"$node/properties"
  ln -sfn ../../devices/virtual/kfd/kfd "$1/sys/class/kfd/kfd"
  touch "$1/dev/kfd"
  cp "$emulated_rocm/lib/libamdhip64.so" "$1/emulator/libamdhip64.so.${rocm_series%.*}"
}
