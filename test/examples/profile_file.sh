#!/usr/bin/env bash
# Usage: profile_file.sh CASE PROGRAM...
set -euo pipefail

case_name=$1
program=("${@:2}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
file="$work/a file"

# profile STATUS FILE
profile() {
  local status=0
  output=$("${program[@]}" "$2" 2>&1) || status=$?
  echo "$output"
  ((status == $1)) || fail "exit status $status, not $1"
}

# Each argument is a pattern for a whole line.
expect_lines() {
  local pattern
  for pattern in "$@"; do
    grep -qxE "$pattern" <<<"$output" || fail "no line matches: $pattern"
  done
}

fail() {
  echo "FAILED: $*"
  exit 1
}

case $case_name in
  KnownText)
    # The deltas are 97, 0, 0, 0, 1, 0, 1, 1.
    printf aaaabbcd >"$file"
    profile 0 "$file"
    expect_lines '.*/a file: 8 bytes' 'Profiled with (CUB|rocPRIM) on .+' \
      "0x61 'a' +4 +50.00% +50.00%  #{40}" "0x62 'b' +2 +25.00% +75.00%  #{20}" \
      "0x63 'c' +1 +12.50% +87.50%  #{10}" "0x64 'd' +1 +12.50% +100.00%  #{10}" \
      'Entropy: +1.7500 bits per byte' 'After delta coding: +1.4056 bits per byte'
    ;;
  EmptyFile)
    : >"$file"
    profile 0 "$file"
    expect_lines '.*: 0 bytes' 'Entropy: +0.0000 bits per byte'
    ;;
  SeveralChunks)
    # The example itself fails if a delta across two chunks is wrong.
    head -c 9000001 <(yes abc) >"$file"
    profile 0 "$file"
    expect_lines "0x61 'a' +2250001 .*" '0x0a \\n +2250000 .*' 'After delta coding: +1.5000 .*'
    ;;
  Pipe)
    profile 0 <(printf xy)
    expect_lines '.*: 2 bytes' 'Entropy: +1.0000 bits per byte'
    ;;
  MissingFile)
    profile 1 "$file"
    expect_lines "profile_file: cannot read '.*/a file': No such file or directory"
    ;;
  Directory)
    profile 1 "$work"
    expect_lines "profile_file: cannot read '.*': Is a directory"
    ;;
  FullOutput)
    printf abc >"$file"
    if output=$("${program[@]}" "$file" 2>&1 >/dev/full); then fail "exit status 0"; fi
    expect_lines "profile_file: cannot write the profile: No space left on device"
    ;;
  ProgressOnATerminal)
    printf abc >"$file"
    profile 0 "$file"
    [[ $output != *MiB* ]] || fail "progress was shown without a terminal"
    output=$(SHELL=$BASH script -qec "$(printf '%q ' "${program[@]}" "$file")" /dev/null </dev/null)
    expect_lines '.*0 MiB \(100%\).*'
    ;;
  *) fail "unknown case $case_name" ;;
esac
