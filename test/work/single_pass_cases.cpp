// The benchmark's scans, selections and runs, where they go to rocPRIM while the speed kernels are
// off.

#include "benchmark/cases/runs.hpp"
#include "benchmark/cases/scan.hpp"
#include "benchmark/cases/select.hpp"

#ifdef CROSSCUB_SPEED_KERNELS
#error "This tests the default routing on AMD."
#endif

namespace bench {
namespace {

const Cases cases([] {
  add_case("forwarded/inclusive sum/f32", inclusive_sum<float>(kAligned));
  add_case("forwarded/exclusive sum/i32", exclusive_sum<int>(kAligned));
  add_case("forwarded/inclusive scan/i32", inclusive_scan<int, Larger>);
  add_case("forwarded/sum by key/i32", inclusive_sum_by_key<int, int>({16}, kAligned));
  add_case("forwarded/select if/i32", select_if<int>(kHalf, kAligned));
  add_case("forwarded/select flagged/i32", select_flagged<int>(kHalf, kAligned));
  add_case("forwarded/unique/i32", unique<int>(kHalfStartRuns, kAligned));
  add_case("forwarded/unique by key/i32", unique_by_key<int, int>(kHalfStartRuns, kAligned));
  add_case("forwarded/partition/i32", partition<int>(kHalf, kAligned));
  add_case("forwarded/three-way partition/i32", partition_three_ways<int>(kHalf, kAligned));
  add_case("forwarded/non-trivial runs/i32", non_trivial_runs<int>(kHalfStartRuns, kAligned));
  add_case("forwarded/reduce by key/i32", sum_runs<int, int>(kHalfStartRuns, kAligned));
  add_case("forwarded/reduce by key/f32", sum_runs<float, int>(kHalfStartRuns, kAligned));
  add_case("forwarded/encode/i32", encode<int>(kHalfStartRuns, kAligned));
  add_case("forwarded/encode/f32", encode<float>(kHalfStartRuns, kAligned));
});

}  // namespace
}  // namespace bench
