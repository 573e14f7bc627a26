#!/usr/bin/env bash
# Usage: many_gpus.sh CASE [MPIEXEC PROGRAM...]
set -euo pipefail

fail() {
  echo "FAILED: $*"
  exit 1
}

skip() {
  echo "SKIPPED: $*"
  exit 77
}

(($# > 1)) || skip "CMake found no MPI: install libopenmpi-dev and openmpi-bin"
case_name=$1
mpiexec=$2
program=("${@:3}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
file="$work/a file"
sums=$work/sums

export HIPEMU_DEVICES=2
# For Open MPI in a container: as root, on few cores, over shared memory and the loopback alone.
export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
export OMPI_MCA_rmaps_base_oversubscribe=1 OMPI_MCA_hwloc_base_binding_policy=none
export OMPI_MCA_mpi_yield_when_idle=1
export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_btl_vader_single_copy_mechanism=none
export OMPI_MCA_oob_tcp_if_include=lo
# Launchers that run side by side would race for one temporary folder.
export TMPDIR=$work

# launch STATUS MPIEXEC_ARGUMENT...
launch() {
  local status=0
  output=$("$mpiexec" "${@:2}" 2>&1 </dev/null) || status=$?
  echo "$output"
  ((status == $1)) || fail "exit status $status, not $1"
}

# on_ranks RANKS STATUS [ARGUMENT...]
on_ranks() {
  launch "$2" -n "$1" "${program[@]}" "${@:3}"
}

# Each argument is a pattern for a whole line.
expect_lines() {
  local pattern
  for pattern in "$@"; do
    grep -qxE "$pattern" <<<"$output" || fail "no line matches: $pattern"
  done
}

results() {
  grep -E '^(0x|Last|Checksum)' <<<"$output"
}

# expect_results LAST_SUM CHECKSUM HISTOGRAM_LINE...
expect_results() {
  diff <(results) <(printf '%s\n' "${@:3}" "Last running sum: $1" \
    "Checksum of the running sums: $2") || fail "wrong results"
}

# expect_sums SUM...
expect_sums() {
  [[ $(od -An -v -tu8 "$sums" | xargs) == "$*" ]] || fail "wrong sums in the file"
}

# Leaves the output and the sums of two ranks.
compare_two_ranks_with_one() {
  on_ranks 1 0 "$file" "$work/one rank's sums"
  local of_one_rank
  of_one_rank=$(results)
  on_ranks 2 0 "$file" "$sums"
  [[ $(results) == "$of_one_rank" ]] || fail "the results differ from one rank's"
  cmp "$sums" "$work/one rank's sums" || fail "the sums differ from one rank's"
}

is_emulated() {
  on_ranks 1 0 "${BASH_SOURCE[0]}" >/dev/null
  [[ $output == *"(Emulated "* ]]
}

case $case_name in
  KnownText)
    printf abcab >"$file"
    head -c 100 /dev/zero >"$sums"
    compare_two_ranks_with_one
    expect_lines 'Rank 0: bytes \[0, 3\) on .*' 'Rank 1: bytes \[3, 5\) on .*'
    expect_results 489 1466 '0x61: 2' '0x62: 2' '0x63: 1'
    expect_sums 97 195 294 391 489
    ;;
  AllByteValues)
    lines=() expected=() sum=0 checksum=0
    for value in {0..255}; do
      printf -v hex %02x "$value"
      printf %b "\\x$hex" >>"$file"
      lines+=("0x$hex: 1") expected+=($((sum += value))) checksum=$((checksum + sum))
    done
    on_ranks 3 0 "$file" "$sums"
    expect_results "$sum" "$checksum" "${lines[@]}"
    expect_sums "${expected[@]}"
    ;;
  SeveralChunks)
    # Each line adds 304, and its own four running sums come to 97 + 195 + 294 + 304.
    n=2100001
    head -c $((4 * n)) <(yes abc) >"$file"
    compare_two_ranks_with_one
    expect_results $((304 * n)) $((890 * n + 4 * 304 * n * (n - 1) / 2)) \
      "0x0a: $n" "0x61: $n" "0x62: $n" "0x63: $n"
    ;;
  EachRankHasItsDevice)
    is_emulated || skip "only the emulator tells where kernels run"
    printf abcd >"$file"
    # shellcheck disable=SC2016  # The rank's shell expands these.
    traced=(bash -c 'HIPEMU_TRACE=1 exec "${@:2}" 2>"$1"' -)
    launch 0 -n 1 "${traced[@]}" "$work/trace 0" "${program[@]}" "$file" : \
      -n 1 "${traced[@]}" "$work/trace 1" "${program[@]}" "$file"
    for rank in 0 1; do
      expect_lines "Rank $rank: .* on device $rank .*"
      devices=$(grep -o '^HIP emulator: device [0-9]*' "$work/trace $rank" | sort -u)
      [[ $devices == "HIP emulator: device $rank" ]] || fail "rank $rank ran kernels on: $devices"
    done
    ;;
  RanksShareOneDevice)
    is_emulated || skip "only the emulator's devices can be counted on"
    printf ab >"$file"
    HIPEMU_DEVICES=1 on_ranks 2 0 "$file"
    expect_lines 'Rank 1: .* on device 0 .*'
    expect_results 195 292 '0x61: 1' '0x62: 1'
    ;;
  EmptyFile)
    : >"$file"
    on_ranks 2 0 "$file" "$sums"
    expect_results 0 0
    cmp "$sums" /dev/null
    ;;
  FewerBytesThanRanks)
    printf a >"$file"
    on_ranks 2 0 "$file" "$sums"
    expect_lines 'Rank 1: bytes \[1, 1\) on .*'
    expect_results 97 97 '0x61: 1'
    expect_sums 97
    ;;
  LargeFile)
    ! is_emulated || skip "slices of over 2^31 bytes take the emulator too long"
    zeros=$((2 ** 32 + 1000))
    printf a >"$file"
    truncate -s $((1 + zeros)) "$file"
    printf b >>"$file"
    on_ranks 2 0 "$file"
    expect_results 195 $((97 * (1 + zeros) + 195)) "0x00: $zeros" '0x61: 1' '0x62: 1'
    ;;
  MissingFile)
    on_ranks 2 1 "$file" "$sums"
    expect_lines "many_gpus: rank 0: cannot read '.*/a file': No such file or directory"
    [[ ! -e $sums ]] || fail "the output was created"
    ;;
  MissingOnOneRank)
    # As on a node that lacks the file, or has an older copy.
    printf abcd >"$file"
    launch 1 -n 1 "${program[@]}" "$file" : -n 1 "${program[@]}" "$work/other"
    expect_lines "many_gpus: rank 1: cannot read '.*/other': No such file or directory"
    printf abc >"$work/other"
    launch 1 -n 1 "${program[@]}" "$file" : -n 1 "${program[@]}" "$work/other"
    expect_lines "many_gpus: rank 1: '.*/other' ends before its stated size"
    ;;
  NotARegularFile)
    on_ranks 2 1 "$work"
    expect_lines "many_gpus: rank 0: cannot read '.*': Is a directory"
    mkfifo "$file"
    on_ranks 2 1 "$file"
    expect_lines "many_gpus: rank 0: cannot slice '.*', which is not a regular file"
    ;;
  BadOutput)
    printf ab >"$file"
    on_ranks 2 1 "$file" "$work/no folder/sums"
    expect_lines "many_gpus: rank 0: cannot write '.*': No such file or directory"
    mkfifo "$work/pipe"
    on_ranks 2 1 "$file" "$work/pipe"
    expect_lines "many_gpus: rank 0: cannot slice '.*/pipe', which is not a regular file"
    ln -s "$file" "$sums"
    on_ranks 2 1 "$file" "$sums"
    expect_lines "many_gpus: rank 0: the sums would overwrite the input .*"
    [[ $(<"$file") == ab ]] || fail "the input was changed"
    ;;
  FullOutput)
    printf ab >"$file"
    launch 1 -n 1 sh -c 'exec "$@" >/dev/full' sh "${program[@]}" "$file"
    expect_lines "many_gpus: rank 0: cannot write the results: No space left on device"
    ;;
  Usage)
    on_ranks 2 2
    expect_lines 'usage: .*'
    ;;
  *) fail "unknown case $case_name" ;;
esac
