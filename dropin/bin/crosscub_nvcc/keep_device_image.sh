#!/usr/bin/env bash
# Takes the host linker's place in `crosscub-nvcc -dlink`. Of all that clang hands it, it keeps the
# object that registers the linked device code, and the symbols that the other objects ask for.
set -euo pipefail

kept=()
while (($#)); do
  case $1 in
    -o) output=$2 && shift ;;
    *.image.wrapper*.o | */crosscub-dlink-symbols.o) kept+=("$1") ;;
  esac
  shift
done
if ((${#kept[@]} < 2)); then
  echo "crosscub-nvcc: error: -dlink found no device code to link: name the objects, not only archives" >&2
  exit 1
fi
exec ld -r "${kept[@]}" -o "$output"
