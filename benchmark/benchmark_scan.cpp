// Scans, beside the vendor's.

#include <cstdint>

#include "benchmark/cases/scan.hpp"
#include "hipcub/iterator/transform_input_iterator.hpp"

namespace bench {
namespace {

struct alignas(16) Matrix {
  uint32_t a, b, c, d;
};

struct Multiply {
  HIPCUB_HOST_DEVICE Matrix operator()(Matrix x, Matrix y) const {
    return {x.a * y.a + x.b * y.c, x.a * y.b + x.b * y.d, x.c * y.a + x.d * y.c,
            x.c * y.b + x.d * y.d};
  }
};

// The determinant is 1, so a product never decays to zero, which would hide a wrong order.
struct RandomMatrix {
  HIPCUB_HOST_DEVICE Matrix operator()(uint64_t index) const {
    const uint64_t bits = random_bits(index);
    const auto b = uint32_t(bits);
    const auto c = uint32_t(bits >> 32);
    return {1 + b * c, b, c, 1};
  }
};

struct LowBits {
  HIPCUB_HOST_DEVICE int operator()(int item) const { return item & 7; }
};

void sum_of_transformed(int n, const Compare& compare) {
  const auto in = generate<int>(n);
  const hipcub::TransformInputIterator<int, LowBits, const int*> items(in.get(), LowBits{});
  const Outputs<int> out(n);
  compare({2 * in.bytes(),
           BENCH_BOTH(DeviceScan::ExclusiveSum(temp, bytes, items, side(out), n, current_stream())),
           agree(out)});
}

const Cases cases([] {
  add_main_case("scan/inclusive sum/u8", inclusive_sum<uint8_t>(kAligned));
  add_large_and_small_case("scan/inclusive sum/u8/misaligned", inclusive_sum<uint8_t>(kMisaligned));
  add_large_and_small_case("scan/inclusive sum/u16", inclusive_sum<uint16_t>(kAligned));
  add_large_case("scan/inclusive sum/u16/misaligned", inclusive_sum<uint16_t>(kMisaligned));
  add_large_case("scan/inclusive sum/i32", inclusive_sum<int>(kAligned));
  add_main_case("scan/inclusive sum/f32", inclusive_sum<float>(kAligned));
  add_large_case("scan/inclusive sum/i64", inclusive_sum<int64_t>(kAligned));

  add_main_case("scan/exclusive sum/i32", exclusive_sum<int>(kAligned));
  add_large_case("scan/exclusive sum/i32/misaligned", exclusive_sum<int>(kMisaligned));
  add_large_case("scan/exclusive sum/i32/transform iterator", sum_of_transformed);
  add_large_case("scan/exclusive sum/f32", exclusive_sum<float>(kAligned));
  add_main_case("scan/exclusive sum/i64", exclusive_sum<int64_t>(kAligned));
  add_large_case("scan/exclusive sum/i64/misaligned", exclusive_sum<int64_t>(kMisaligned));

  add_main_case("scan/inclusive, custom operator/i32", inclusive_scan<int, Larger>);
  add_large_case("scan/exclusive, custom operator/i64", exclusive_scan<int64_t, Larger>);
  add_main_case("scan/inclusive product/16-byte matrices",
                inclusive_scan<Matrix, Multiply, RandomMatrix>);
  add_case("scan/inclusive sum/12-byte records", inclusive_sum<Record<12>>(kAligned), {24, kSmall});
  add_case("scan/inclusive sum/64-byte records", inclusive_sum<Record<64>>(kAligned), {24, kSmall});

  const CaseOfRuns by_key = inclusive_sum_by_key<int, int>;
  add_main_case("scan/inclusive sum by key/i32, i32/runs of 100", by_key({100}, kAligned));
  add_large_case("scan/inclusive sum by key/i32, i32/runs of 2", by_key(kHalfStartRuns, kAligned));
  add_large_case("scan/inclusive sum by key/i32, i32/one run", by_key({0}, kAligned));
  add_large_case("scan/inclusive sum by key/i32, i32/runs of 100, misaligned",
                 by_key({100}, kMisaligned));
  add_large_case("scan/exclusive sum by key/i32, f64/runs of 100",
                 exclusive_sum_by_key<int, double>({100}));
});

}  // namespace
}  // namespace bench
