#!/usr/bin/env bash
# Takes the host linker's place when device code is linked. Of all that clang hands it, it keeps the
# object that registers the linked device code.
set -euo pipefail

kept=()
while (($#)); do
  case $1 in
    -o) output=$2 && shift ;;
    *.image.wrapper*.o) kept+=("$1") ;;
  esac
  shift
done
if ((${#kept[@]} == 0)); then
  echo "crosscub-nvcc: error: clang has linked no device code, though the objects hold some" >&2
  exit 1
fi
exec ld -r "${kept[@]}" -o "$output"
