#!/usr/bin/env bash
# Usage: compare.sh COMPILER [flags]
# Compiles kernels.cpp to assembly and prints each pair's costs as ours / rocPRIM's. Fails if one of
# ours takes more registers, shared memory or scratch, or over 2% more instructions.
set -euo pipefail

"$@" -x hip -O3 -DNDEBUG --offload-device-only -S "$(dirname "$0")/kernels.cpp" -o - | awk '
  /^(ours|vendor)_[a-z_]+:/ { kernel = $1; sub(/:/, "", kernel); in_code = 1 }
  /^(ours)_[a-z_]+:/ { names[++pairs] = substr(kernel, 6) }
  in_code && /^\t[a-z]/ { cost[kernel, "instructions"]++ }
  /^\t\.section\t\.rodata/ { in_code = 0 }
  /^; NumVgprs:/ { cost[kernel, "vgprs"] = $3 }
  /^; TotalNumSgprs:/ { cost[kernel, "sgprs"] = $3 }
  /^; LDSByteSize:/ { cost[kernel, "shared"] = $3 }
  /^; ScratchSize:/ { cost[kernel, "scratch"] = $3 }
  END {
    kinds = split("instructions vgprs sgprs shared scratch", kind)
    for (p = 1; p <= pairs; ++p) {
      printf "%-20s", names[p]
      for (k = 1; k <= kinds; ++k) {
        ours = cost["ours_" names[p], kind[k]]
        vendor = cost["vendor_" names[p], kind[k]]
        bad = ours == "" || vendor == "" || ours > vendor * (k == 1 ? 1.02 : 1)
        printf " %s %s/%s%s", kind[k], ours, vendor, bad ? " (FAILS)" : ""
        failures += bad
      }
      print ""
    }
    exit failures > 0 || pairs == 0
  }'
