// Selections and partitions, beside the vendor's.

#include <cstdint>
#include <string>

#include "benchmark/cases/select.hpp"

namespace bench {
namespace {

using CaseOfShare = Case (*)(int of_256, int skip);

void add_shares(const std::string& name, CaseOfShare make) {
  add_large_and_small_case(name + "/none", make(0, kAligned));
  add_large_and_small_case(name + "/1%", make(kOnePercent, kAligned));
  add_large_and_small_case(name + "/half", make(kHalf, kAligned));
  add_large_and_small_case(name + "/all", make(256, kAligned));
  add_large_and_small_case(name + "/half, misaligned", make(kHalf, kMisaligned));
}

void add_main_shares(const std::string& name, CaseOfShare make) {
  add_main_case(name + "/half", make(kHalf, kAligned));
  add_large_case(name + "/1%", make(kOnePercent, kAligned));
  add_large_case(name + "/half, misaligned", make(kHalf, kMisaligned));
}

// AMD's hipCUB has no such call.
#ifndef BENCH_AMD_HIPCUB
struct IsSame {
  HIPCUB_HOST_DEVICE bool operator()(int a, int b) const { return a == b; }
};

// Not every CUB takes an operator, so the vendor compares by `==`.
void unique_with_operator(int n, const Compare& compare) {
  const auto in = generate<int>(n, kHalfStartRuns);
  const Outputs<int> out(n);
  const Outputs<int> count(1);
  compare(
      {in.bytes() * 3 / 2,
       BENCH_CALL(hipcub::DeviceSelect::Unique(temp, bytes, in.get(), out.ours.get(),
                                               count.ours.get(), n, IsSame{}, current_stream())),
       {BENCH_CALL(vendor::direct::DeviceSelect::Unique(temp, bytes, in.get(), out.theirs.get(),
                                                        count.theirs.get(), n, current_stream()))},
       agree(out, count)});
}
#endif

const Cases cases([] {
  add_shares("select/if/u8", select_if<uint8_t>);
  add_large_and_small_case("select/if/u16/half", select_if<uint16_t>(kHalf, kAligned));
  add_large_case("select/if/u16/1%", select_if<uint16_t>(kOnePercent, kAligned));
  add_main_shares("select/if/i32", select_if<int>);
  add_main_shares("select/if/i64", select_if<int64_t>);
  add_case("select/if/12-byte records/half", select_if<Record<12>>(kHalf, kAligned), {24, kSmall});
  add_case("select/if/64-byte records/half", select_if<Record<64>>(kHalf, kAligned), {24, kSmall});

  add_shares("select/flagged/u8", select_flagged<uint8_t>);
  add_main_shares("select/flagged/i32", select_flagged<int>);

  add_run_lengths("select/unique/u8", unique<uint8_t>);
  add_large_case("select/unique/u16/half", unique<uint16_t>(kHalfStartRuns, kAligned));
  add_main_runs("select/unique/i32", unique<int>);
  add_large_case("select/unique/i64/half", unique<int64_t>(kHalfStartRuns, kAligned));
#ifndef BENCH_AMD_HIPCUB
  add_large_and_small_case("select/unique with an operator/i32/half", unique_with_operator);
#endif
  add_main_runs("select/unique by key/i32, i32", unique_by_key<int, int>);

  add_large_case("partition/two-way/u8/half", partition<uint8_t>(kHalf, kAligned));
  add_main_shares("partition/two-way/i32", partition<int>);
  add_large_case("partition/two-way/i64/half", partition<int64_t>(kHalf, kAligned));
  add_main_shares("partition/three-way/i32", partition_three_ways<int>);
});

}  // namespace
}  // namespace bench
