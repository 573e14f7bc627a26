// Run-length encoding and reduction by key, beside the vendor's.

#include <cstdint>

#include "benchmark/cases/runs.hpp"

namespace bench {
namespace {

const Cases cases([] {
  add_run_lengths("run-length encode/u8", encode<uint8_t>);
  add_large_case("run-length encode/u16/half", encode<uint16_t>(kHalfStartRuns, kAligned));
  add_main_case("run-length encode/i32/half", encode<int>(kHalfStartRuns, kAligned));
  add_run_lengths("run-length encode/i32", encode<int>);
  add_main_runs("run-length encode/non-trivial runs/i32", non_trivial_runs<int>);

  add_run_lengths("reduce by key/u8, u8", sum_runs<uint8_t, uint8_t>);
  add_main_runs("reduce by key/i32, f32", sum_runs<int, float>);
  add_large_case("reduce by key/i64, f64/half",
                 sum_runs<int64_t, double>(kHalfStartRuns, kAligned));
  add_large_case("reduce by key/i64, f64/runs of 100", sum_runs<int64_t, double>({100}, kAligned));
});

}  // namespace
}  // namespace bench
