#!/usr/bin/env bash
# Usage: check_write_backs.sh COMPILER [flags] SOURCE
# Compiles for gfx942 or gfx950, where a release fence is a write-back of the L2 cache and a wait
# for it. Fails if a wave can write, meet others, branch or end between the two, or if there is no
# write-back at all.
set -euo pipefail

"$@" -O3 --offload-device-only -S -o - | awk '
  /^[A-Za-z_][A-Za-z0-9_]*:/ { routine = $1 }
  routine ~ /^__(assert_fail|ockl_fprintf)/ { next } # HIP prints a failed assertion with these.
  $1 == "buffer_wbl2" { ++write_backs; in_flight = 1; next }
  $1 == "s_waitcnt" && /vmcnt\(0\)/ { in_flight = 0 }
  in_flight && $1 ~ /_store|_atomic|^ds_|^s_(barrier|c?branch|setpc|swappc|endpgm)/ {
    print "FAILS: " routine " " $1 " does not wait for buffer_wbl2"
    ++failures
    in_flight = 0
  }
  END {
    printf "%d write-backs, %d without a wait\n", write_backs, failures
    exit failures > 0 || write_backs == 0
  }'
