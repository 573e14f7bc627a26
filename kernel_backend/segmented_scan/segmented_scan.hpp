// Scans of segments of any lengths. docs/kernels/segmented-scan.md has the design.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/segmented_scan/tile_map.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segmented_scan {

using tuning::segmented_scan::kParts;
using tuning::segmented_scan::kResidentBlocks;

template <class T, class Op>
struct Combine {
  Op op;

  HIPCUB_DEVICE T operator()(const T& a, const T& b) { return op(a, b); }
};

// Block p sums up part p of the line, as far as that is of the segment in which its chunk ends.
template <class T, class Input, class Segments, class Op>
__global__ __launch_bounds__(kThreads) void parts_kernel(Input input, Segments segments,
                                                         Combine<T, Op> combine, Line line,
                                                         T* partials) {
  __shared__ typename Strip<T>::Shared tile;
  __shared__ RawArray<T, kMostWaves> wave_totals;
  let_next_launch_start();
  wait_for_previous_launch();
  const Cut cut = line.cuts[blockIdx.x / kParts<T> + 1];
  const int64_t part = *line.part_weight;
  const int64_t end = cut.offset - (kParts<T> - 1 - blockIdx.x % kParts<T>)*part;
  if (end <= 0) return;
  const int64_t count = smaller_of(end, part);
  const T total = reduce_in_order<T>(input, segments.begin(cut.segment) + end - count, count,
                                     combine, tile, wave_totals);
  if (threadIdx.x == 0) partials[blockIdx.x] = total;
}

template <bool Exclusive, class T, class Op, class Init>
class TileScan {
  static constexpr bool kHasInit = !std::is_same_v<Init, NullType>;

 public:
  struct Shared {
    RawArray<T, kMostWaves> wave_totals;
    RawArray<T> carry;  // Of the segment that goes on from the tile before.
    bool wave_has_head[kMostWaves];
  };

  HIPCUB_DEVICE TileScan(Shared& shared, Combine<T, Op> combine, [[maybe_unused]] Init init)
      : shared_(shared), combine_(combine) {
    if constexpr (kHasInit) {
      const init_value_t<Init> value = init;
      init_ = value;
    }
  }

  // For the first thread: the chunk starts within a segment, whose earlier items add up to `sum`.
  HIPCUB_DEVICE void resume(const T& sum) { shared_.carry[0] = start_with(sum); }

  // Turns the lanes' items into results. Bit i of `heads` says that item i starts a segment.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void scan(T (&items)[kItems<T>], unsigned heads, int count) {
    const bool resumes = threadIdx.x == 0 && (heads & 1) == 0;
    T prefix = items[0];
    T sum = items[0];
    if (resumes) {
      prefix = shared_.carry[0];
      sum = combine_(prefix, sum);
    } else if ((heads & 1) != 0) {
      sum = start_with(sum);
    }
#pragma unroll
    for (int i = 1; i < kItems<T>; ++i) sum = step(sum, items[i], (heads >> i & 1) != 0);
    join_threads(sum, heads != 0, prefix);

    heads = opaque(heads);  // Or each bit would hold a register of its own across the wait.
    const int last = count - 1 - int(threadIdx.x) * kItems<T>;
#pragma unroll
    for (int i = 0; i < kItems<T>; ++i) {
      const bool is_head = (heads >> i & 1) != 0;
      const T next = step(prefix, items[i], is_head);
      items[i] = !Exclusive ? next : is_head ? init_ : prefix;
      if (i == last) shared_.carry[0] = next;
      prefix = next;
    }
  }

 private:
  HIPCUB_DEVICE T start_with(const T& item) { return kHasInit ? combine_(init_, item) : item; }

  HIPCUB_DEVICE T step(const T& sum, const T& item, bool is_head) {
    if constexpr (kHasInit) {
      T left = sum;
      if (is_head) left = init_;
      return combine_(left, item);
    } else {
      return is_head ? item : combine_(sum, item);
    }
  }

  // Gives each thread but the first what comes before it in its first item's segment.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void join_threads(T sum, bool has_head, T& prefix) {
    const Wave::Mask with_head = Wave::ballot(has_head);
    const Wave::Mask earlier = with_head & Wave::lanes_below();
    sum = Wave::inclusive_scan(sum, combine_, has_head ? Wave::lane() : highest_bit(earlier));
    if (Wave::lane() == Wave::kLanes - 1) {
      shared_.wave_totals[Wave::index()] = sum;
      shared_.wave_has_head[Wave::index()] = with_head != 0;
    }
    sum = Wave::shuffle_up(sum, 1);
    __syncthreads();
    if (Wave::lane() > 0) prefix = sum;
    if (Wave::index() == 0 || earlier != 0) return;
    T before = shared_.wave_totals[0];
#pragma unroll 1  // Unrolled, its conditions take up scalar registers on AMD.
    for (int wave = 1; wave < Wave::index(); ++wave) {
      const T total = shared_.wave_totals[wave];
      before = shared_.wave_has_head[wave] ? total : combine_(before, total);
    }
    prefix = Wave::lane() == 0 ? before : combine_(before, sum);
  }

  Shared& shared_;
  Combine<T, Op> combine_;
  T init_{};
};

// Block c scans chunk c, tile by tile.
template <bool Exclusive, class T, class Input, class Output, class Segments, class OutBegins,
          class Op, class Init>
__global__ __launch_bounds__(kThreads, kResidentBlocks<T>) void chunks_kernel(
    Input input, Output output, Segments segments, OutBegins out_begins, Combine<T, Op> combine,
    Init init, Line line, const T* partials) {
  using Map = TileMap<kItems<T>, Segments, OutBegins>;
  using Scan = TileScan<Exclusive, T, Op, Init>;
  __shared__ typename Strip<T>::Shared tile;
  __shared__ typename Map::Shared map_shared;
  __shared__ typename Scan::Shared scan_shared;

  wait_for_previous_launch();
  Cut from = line.cuts[blockIdx.x];
  const Cut end = line.cuts[blockIdx.x + 1];
  if (!from.is_before(end)) return;
  Scan scan(scan_shared, combine, init);
  if (from.offset > 0) {
    const int64_t parts = divide_up(from.offset, *line.part_weight);
    const T sum = reduce_in_order<T>(partials, blockIdx.x * kParts<T> - parts, parts, combine, tile,
                                     scan_shared.wave_totals);
    if (threadIdx.x == 0) scan.resume(sum);
  }

  while (from.is_before(end)) {
    Map map(map_shared, segments, out_begins, from, end);
    const int start = Strip<T>::start();
    const int valid = map.count() - start;
    const bool is_plain = !map.is_scattered() && valid >= Strip<T>::size();
    const unsigned heads = map.own_heads() & ~unsigned{threadIdx.x == 0 && from.offset > 0};
    from = map.next();
    if (map.count() == 0) {
      __syncthreads();
      continue;
    }

    // The places after the last item get copies of an item, so the operator sees no filler.
    Strip<T> strip;
    if (is_plain) {
      strip.load([&](int place) -> T { return input[map.in_origin() + start + place]; });
    } else if (valid > 0) {
      map.count_pieces();
      strip.load([&](int place) -> T {
        return input[map.in_position(start + smaller_of(place, valid - 1))];
      });
    } else {
      const T any = input[map.first_position()];
      strip.load([&](int /*place*/) { return any; });
    }
    strip.rows_to_lanes(tile);
    scan.scan(strip.items, heads, map.count());
    strip.lanes_to_rows(tile);
    if (is_plain) {
      strip.store([&](int place, const T& sum) { output[map.out_origin() + start + place] = sum; });
    } else {
      strip.store([&](int place, const T& sum) {
        if (place < valid) output[map.out_position(start + place)] = sum;
      });
    }
  }
}

template <bool Exclusive, class T, class Input, class Output, class Segments, class OutBegins,
          class Op, class Init>
HIPCUB_RUNTIME_FUNCTION hipError_t launch_all(void* storage, size_t& bytes, Input input,
                                              Output output, Segments segments,
                                              OutBegins out_begins, int64_t count, Op op, Init init,
                                              hipStream_t stream) {
  using tuning::segmented_scan::kBlocksPerProcessor;
  using tuning::segmented_scan::kMostShares;
  StorageParts parts(storage);
  Line line{};
  line.group_weights = parts.take<int64_t>(kSearchStep);
  line.part_weight = parts.take<int64_t>(1);
  line.cuts = parts.take<Cut>(kMostShares + 1);
  T* const partials = parts.take<T>(kMostShares * kParts<T>);
  bytes = parts.bytes();
  if (storage == nullptr || count == 0) return hipSuccess;

  int processors = 0;
  HIPCUB_DETAIL_RETURN_ON_ERROR(count_processors(processors));
  line.segments = count;
  line.group_size = larger_of<int64_t>(divide_up<int64_t>(count, kSearchStep), kSearchStep);
  line.groups = int(divide_up(count, line.group_size));
  line.chunks = smaller_of(processors * kBlocksPerProcessor, kMostShares);
  line.parts = kParts<T>;
  line.least_part = (kTileItems<T> - kTileAlignment) / kParts<T>;

  const Combine<T, Op> combine{op};
  bool follows_ours = false;
  const auto run = [&](auto kernel, int blocks, const auto&... arguments) {
    const LaunchShape shape{blocks, kThreads, 0, follows_ours};
    follows_ours = true;
    return launch(kernel, shape, stream, arguments...);
  };
  if (line.groups > 1) {
    HIPCUB_DETAIL_RETURN_ON_ERROR(run(weigh_kernel<Segments>, line.groups, segments, line));
  }
  HIPCUB_DETAIL_RETURN_ON_ERROR(run(cut_kernel<Segments>, line.chunks, segments, line));
  HIPCUB_DETAIL_RETURN_ON_ERROR(run(parts_kernel<T, Input, Segments, Op>, line.chunks * line.parts,
                                    input, segments, combine, line, partials));
  return run(chunks_kernel<Exclusive, T, Input, Output, Segments, OutBegins, Op, Init>, line.chunks,
             input, output, segments, out_begins, combine, init, line, partials);
}

}  // namespace detail::segmented_scan

namespace detail::kernel {

struct SegmentedScan : TakesEveryCall {
  static constexpr const char* kName = "scan in equal shares";

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    return segmented_scan::launch_all<Problem::kExclusive, typename Problem::Accumulator>(
        storage, bytes, problem.input, problem.output, problem.segments, problem.out_begins,
        problem.count, problem.op, problem.init, problem.stream);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
