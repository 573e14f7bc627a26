#!/usr/bin/env bash
# Usage: check_scopes.sh COMPILER [flags] libcudacxx_atomics.cu
# Compiles for gfx942, where the bits sc0 and sc1 say how far an access or a fence reaches, and
# compares the accesses that each kernel has with those of its scope.
set -euo pipefail

diff - <("$@" -O3 --offload-device-only -S -o - | awk '
  /^[a-z_]+:/ { kernel = $1 }
  $1 ~ /^(buffer_(wbl2|inv)|global_atomic)/ || ($1 ~ /^global_/ && / sc[01]/) {
    print kernel " " $1 (/ sc0/ ? " sc0" : "") (/ sc1/ ? " sc1" : "")
  }' | LC_ALL=C sort -u) <<'TEXT'
of_block: global_atomic_add
of_block: global_load_dword sc0
of_block: global_store_dword sc0
of_device: buffer_inv sc1
of_device: buffer_wbl2 sc1
of_device: global_atomic_add
of_device: global_load_dword sc1
of_device: global_store_dword sc1
of_system: buffer_inv sc0 sc1
of_system: buffer_wbl2 sc0 sc1
of_system: global_atomic_add sc1
of_system: global_load_dword sc0 sc1
of_system: global_store_dword sc0 sc1
relaxed: global_atomic_add
TEXT
