// The calls that CUB 3.0 and rocPRIM lack and that we compose of others, beside the vendor's call
// that one would use without them.

// AMD's hipCUB has no such calls.
#ifndef BENCH_AMD_HIPCUB

#include <cstdint>
#include <string>

#include "benchmark/support/both_sides.hpp"
#include "benchmark/support/layouts.hpp"
#include "benchmark/vendor/forwarded_elementwise.hpp"
#include "benchmark/vendor/reduce.hpp"
#include "hipcub/device/device_copy.hpp"
#include "hipcub/device/device_for.hpp"
#include "hipcub/device/device_segmented_reduce.hpp"

namespace bench {
namespace {

template <class Op>
Call vendors_bulk(int n, Op op) {
  return [=](void* temp, size_t& bytes) {
    return vendor::direct::DeviceFor::Bulk(temp, bytes, n, op);
  };
}

// A matrix by columns, whose height is known only at run time.
using Matrix = hipcub::dextents<int, 2>;
constexpr int kRows = 1000;
constexpr int kPaddedRows = 1024;

struct CopyFromPadded {
  const int* in;
  int* out;
  int rows;
  HIPCUB_DEVICE void operator()(int i, int row, int column) const {
    out[i] = in[column * kPaddedRows + row];
  }
  HIPCUB_DEVICE void operator()(int i) const { (*this)(i, i % rows, i / rows); }
};

template <bool AsMdspans>
void copy_from_padded(int n, const Compare& compare) {
  const Matrix shape(kRows, n / kPaddedRows);
  const int places = shape.extent(0) * shape.extent(1);
  const auto in = generate<int>(n);
  const Outputs<int> out(places);
  const hipcub::layout_left::mapping<Matrix> packed(shape);
  const hipcub::layout_stride::mapping<Matrix> padded(shape,
                                                      hipcub::stride_array<int, 2>{1, kPaddedRows});
  const auto ours = [&](void* temp, size_t& bytes) {
    if constexpr (AsMdspans) {
      return hipcub::DeviceCopy::Copy(temp, bytes, hipcub::mdspan(in.get(), padded),
                                      hipcub::mdspan(out.ours.get(), packed));
    } else {
      return hipcub::DeviceFor::ForEachInLayout(temp, bytes, packed,
                                                CopyFromPadded{in.get(), out.ours.get(), kRows});
    }
  };
  compare({2 * out.ours.bytes(),
           ours,
           {vendors_bulk(places, CopyFromPadded{in.get(), out.theirs.get(), kRows})},
           agree(out)});
}

void add_even_segments(int size) {
  const SegmentLayout layout = segments_of(size);
  add_case(
      "composed/sum of even segments, beside offsets/" + layout.name,
      [=](int n, const Compare& compare) {
        const int segments = n / size;
        const auto in = generate<uint32_t>(n);
        const Offsets offsets(layout, n);
        const Outputs<uint32_t> out(segments);
        compare({in.bytes() + out.ours.bytes(),
                 BENCH_CALL(hipcub::DeviceSegmentedReduce::Sum(temp, bytes, in.get(),
                                                               out.ours.get(), segments, size)),
                 {BENCH_CALL(vendor::segmented_sum(temp, bytes, in.get(), out.theirs.get(),
                                                   segments, offsets.begins(), offsets.ends()))},
                 agree(out)});
      });
}

const Cases cases([] {
  add_case("composed/copy of an mdspan, beside Bulk/i32", copy_from_padded<true>);
  add_case("composed/for each in layout, beside Bulk/i32", copy_from_padded<false>);
  for (const int size : {4, 64, 1024, 65'536}) add_even_segments(size);
});

}  // namespace
}  // namespace bench

#endif
