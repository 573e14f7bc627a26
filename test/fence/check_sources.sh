#!/usr/bin/env bash
# Usage: check_sources.sh ROOT
# Fails if the library has a fence or an ordered atomic that reaches beyond a block, other than
# those of hipcub_core/platform/fence.hpp and the CUDA runtime layer's names for them.
set -euo pipefail
cd "$1"

raw='__threadfence(_system)? *\(|__ockl_[a-z_]*grid_sync *\(|\b(__|__scoped_|__c11_)?atomic_thread_fence\b|memory_fence_(device|system)'
raw+='|__builtin_amdgcn_fence|__ATOMIC_(RELEASE|ACQ_REL|SEQ_CST)'
found=$(grep -rnE "$raw" hipcub hipcub_core ./*_backend dropin)

if grep -vE '^(hipcub_core/platform/fence.hpp|dropin/crosscub/runtime/fences.h):|"(wavefront|workgroup)"' \
  <<<"$found"; then
  echo "FAILS: use the fences of hipcub_core/platform/fence.hpp"
  exit 1
fi
