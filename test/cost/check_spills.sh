#!/usr/bin/env bash
# Usage: check_spills.sh COMPILER PROGRAM
# Reads the metadata of our own kernels in a built program, and prints the most registers that each
# takes. Fails if one spills a register or uses scratch, or if the program has none.
set -euo pipefail

tool() {
  "$("$compiler" "-print-prog-name=$1")" "${@:2}"
}

compiler=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$2" "$work/program" # The code objects are extracted beside it.
tool llvm-objdump --offloading "$work/program" >/dev/null

tool llvm-readelf --notes "$work"/program.*amdgcn* | tool llvm-cxxfilt | awk '
  # The keys of a kernel are indented by four, and in alphabetical order.
  /^    \.name: / { name = $0; sub(/^ *\.name: *(void )?/, "", name) }
  /^    \.[a-z_]+: / { value[$1] = $2 }
  /^    \.wavefront_size: / && name ~ /^hipcub::/ {
    family = name
    sub(/^hipcub::([a-z0-9_]+::)?detail::/, "", family)
    sub(/[<(].*/, "", family)
    ++kernels
    ++forms[family]
    if (value[".vgpr_count:"] > vgprs[family]) vgprs[family] = value[".vgpr_count:"]
    if (value[".sgpr_spill_count:"] value[".vgpr_spill_count:"] \
        value[".private_segment_fixed_size:"] value[".uses_dynamic_stack:"] != "000false") {
      printf "FAILS: spills %s SGPRs and %s VGPRs, %s bytes of scratch, dynamic stack %s: %s\n",
             value[".sgpr_spill_count:"], value[".vgpr_spill_count:"],
             value[".private_segment_fixed_size:"], value[".uses_dynamic_stack:"], name
      ++failures
    }
  }
  /^    \.wavefront_size: / { split("", value) }
  END {
    for (family in forms) printf "%s: %d forms, at most %d VGPRs\n", family, forms[family], vgprs[family]
    if (kernels == 0) print "FAILS: the program has none of our kernels"
    exit failures > 0 || kernels == 0
  }'
