#!/usr/bin/env bash
# Usage: forwarding_script.sh PYTHON SCRIPT
# Tries scripts/forwarding-headers.py on a small tree, which it spoils in each way in turn.
set -euo pipefail

script=("$@")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir scripts
list=scripts/forwarding-headers.txt

generate() {
  "${script[@]}" --root . "$@"
}

# refused MESSAGE [ARGUMENT]
refused() {
  if generate "${@:2}" 2>errors || ! grep -qF "$1" errors; then
    echo "FAILED: expected '$1', and got: $(cat errors)"
    exit 1
  fi
}

# mended MESSAGE: the check says that, and passes once the script has run.
mended() {
  refused "$1" --check
  generate
  generate --check
}

printf '%s\n' '# A comment.' 'dropin/a.h "b.h"' 'hipcub/backend/c/d.hpp  <e>' >$list
mended "dropin/a.h is missing"
[[ $(tail -n 1 hipcub/backend/c/d.hpp) == "#include <e>" ]]

echo '#define EDITED' >>dropin/a.h
mended "dropin/a.h differs from the list"

echo 'dropin/a.h "b.h"' >$list
mended "hipcub/backend/c/d.hpp is not in the list"
[[ ! -e hipcub/backend/c/d.hpp ]]

echo '#include "b.h"' >dropin/by_hand.h
refused "dropin/by_hand.h is not in the list"
echo '#define DOES_MORE' >>dropin/by_hand.h
generate --check
grep -q '#include' dropin/by_hand.h

echo 'dropin/a.h "f.h"' >>$list
refused "dropin/a.h is listed twice"
echo 'dropin/../a.h "b.h"' >$list
refused "is not in dropin or hipcub/backend"
echo 'dropin/a.h b.h' >$list
refused "forwarding-headers.txt:1: write a path"
