# shellcheck shell=bash
# Makes a folder that holds Debian unstable with its packaged ROCm, and runs commands inside it.
# The caller is root, in a mount namespace of its own, so that no mount outlives it.

# shellcheck source=scripts/lib/emulated_rocm.sh
source "$(dirname "${BASH_SOURCE[0]}")/emulated_rocm.sh"

# The emulator, which is built outside, needs LLVM's library.
debian_packages=(hipcc libamdhip64-dev librocprim-dev librocthrust-dev
  ccache cmake ninja-build g++ make git python3 libgtest-dev "libllvm$llvm_version")

# inside SYSTEM [NAME=VALUE...] COMMAND...: with nothing of the caller's environment.
inside() {
  env -i HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 chroot "$1" env "${@:2}"
}

# install_packages SYSTEM MIRROR: the host's apt fetches and verifies them, since only it knows the
# way to the mirror.
install_packages() (
  local system=$1 apt llvm
  rm -rf "$system/tmp/apt"
  mkdir "$system/tmp/apt"
  cd "$system/tmp/apt"
  set_up_private_apt "$2"
  cp "$system/var/lib/dpkg/status" status
  # ROCm's packages come from whichever suite has the series. Debian builds some for one series only.
  printf '%s\n' "Package: *hip* *hsa* *comgr* *rocm* librocprim* librocthrust*" \
    "Pin: version $rocm_series.*" "Pin-Priority: 990" >preferences
  [[ $(apt-cache "${apt[@]}" policy libamdhip64-dev) == *"Candidate: $rocm_series."* ]] ||
    die "found no ROCm $rocm_series on the Debian mirror"
  llvm=$(apt-cache "${apt[@]}" depends hipcc | sed -n 's/^ *Depends: clang-\([0-9]*\)$/\1/p')
  quietly apt-get "${apt[@]}" install --yes --download-only --no-install-recommends \
    "${debian_packages[@]}" "libomp-$llvm-dev"
  shopt -s nullglob
  local files=("$PWD"/cache/archives/*.deb)
  quietly inside "$system" DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${files[@]#"$system"}"
  rm -rf "$PWD"
)

# set_up_debian SYSTEM: makes it, unless an earlier run has, and mounts /proc in it.
set_up_debian() {
  local system=$1 mirror
  local installed=$system/crosscub-packages
  mirror=$(debian_mirror) || die "this needs Debian, whose apt fetches the packages"
  if [[ ! -e $installed ]]; then
    need debootstrap has debootstrap
    install_missing
    say "installing Debian's ROCm $rocm_series into $system, about 2 GB"
    rm -rf --one-file-system "$system"
    quietly debootstrap --variant=minbase --force-check-gpg "--keyring=$debian_keyring" sid \
      "$system" "$mirror"
    touch "$installed"
  fi
  mount --rbind /proc "$system/proc"
  if [[ $(<"$installed") != "${debian_packages[*]}" ]]; then
    install_packages "$system" "$mirror"
    echo "${debian_packages[*]}" >"$installed"
  fi
}

# share SYSTEM FOLDER PLACE: shows the host's folder inside.
share() {
  mkdir -p "$2" "$1$3"
  mount --bind "$2" "$1$3"
}

# show_emulated_gpu SYSTEM: ROCm's tools list the default target, and with /emulator on
# LD_LIBRARY_PATH the programs that were linked against the real runtime load the emulator in its place.
show_emulated_gpu() {
  local node=$1/sys/devices/virtual/kfd/kfd/topology/nodes/0
  mkdir -p "$node" "$1/sys/class/kfd" "$1/emulator"
  # The driver gives gfx90a as 90010.
  printf 'simd_count 4\ngfx_target_version %d%02d%02d\n' "${default_target:3:-2}" \
    "0x${default_target: -2:1}" "0x${default_target: -1}" >"$node/properties"
  ln -sfn ../../devices/virtual/kfd/kfd "$1/sys/class/kfd/kfd"
  touch "$1/dev/kfd"
  cp "$emulated_rocm/lib/libamdhip64.so" "$1/emulator/libhipemu.so"
  write_filter "$1"/usr/lib/*/libamdhip64.so "$1/emulator"
}

# write_filter RUNTIME FOLDER: a library with the real runtime's name and symbol versions, which
# programs ask for. The loader takes each function from libhipemu.so, where that has it.
write_filter() {
  local name=libamdhip64.so.${rocm_series%.*}
  objdump --dynamic-syms "$1" | awk -v versions="$2/versions.map" '
    $4 == ".text" && $7 ~ /^(__)?hip/ {
      print "extern \"C\" void " $7 "() { __builtin_trap(); }"
      names[$6] = names[$6] " " $7 ";"
    }
    END { for (version in names) print version " {" names[version] " };" >versions }' >"$2/filter.cpp"
  # shellcheck disable=SC2016  # The loader expands it.
  c++ -shared -fPIC "$2/filter.cpp" -o "$2/$name" "-Wl,-soname,$name,--version-script=$2/versions.map" \
    '-Wl,--filter=libhipemu.so,-rpath,$ORIGIN'
}
