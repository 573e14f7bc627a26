// Scans segments of any lengths, with the same amount of work for every block.
// docs/kernels/segmented-scan.md has the design.
//
// A share is the range of items that one block scans. It may hold many segments, or a piece of one.
// Each share is divided into a few parts of equal size. A head is the first item of a segment.
//
//   1. The kernels of segment_partition.hpp find where each share begins.
//   2. `parts_kernel` reduces the parts of those segments that go on in the next share.
//   3. `shares_kernel` combines those partial results for the segment in which its share begins,
//      and then scans the share tile by tile.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/types/combine_as.hpp"
#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/segmented_scan/tile_map.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segmented_scan {

// Block p reduces those items of part p that belong to the segment in which the part's share ends.
template <class T, class Input, class Segments, class Op>
__global__ __launch_bounds__(kThreads) void parts_kernel(Input input, Segments segments,
                                                         CombineAs<T, Op> combine,
                                                         SegmentPartition partition, T* partials) {
  __shared__ typename RegisterWaveTile<T>::Shared exchange;
  __shared__ RawArray<T, kMostWaves> wave_totals;
  let_next_launch_start();
  wait_for_previous_launch();
  const Cut cut = partition.cuts[blockIdx.x / Tuning::kParts<T> + 1];
  const int64_t part = *partition.part_weight;
  const int64_t end = cut.offset - (Tuning::kParts<T> - 1 - blockIdx.x % Tuning::kParts<T>)*part;
  if (end <= 0) return;
  const int64_t count = smaller_of(end, part);
  const T total = reduce_in_order<T>(input, segments.begin(cut.segment) + end - count, count,
                                     combine, exchange, wave_totals);
  if (threadIdx.x == 0) partials[blockIdx.x] = total;
}

// The segmented scan of one tile by a block, which carries the open segment on to the next tile.
template <bool Exclusive, class T, class Op, class Init>
class TileScan {
  static constexpr bool kHasInit = !std::is_same_v<Init, NullType>;

 public:
  struct Shared {
    RawArray<T, kMostWaves> wave_totals;
    RawArray<T> carry;  // The sum so far of the segment that goes on from the tile before.
    bool wave_has_head[kMostWaves];
  };

  HIPCUB_DEVICE TileScan(Shared& shared, CombineAs<T, Op> combine, [[maybe_unused]] Init init)
      : shared_(shared), combine_(combine) {
    if constexpr (kHasInit) {
      const init_value_t<Init> value = init;
      init_ = value;
    }
  }

  // The first thread calls this if the share starts within a segment whose earlier items give
  // `sum`.
  HIPCUB_DEVICE void resume(const T& sum) { shared_.carry[0] = start_with(sum); }

  // Turns the lanes' items into results. Bit i of `heads` says that item i starts a segment.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void scan(T (&items)[Tuning::kItems<T>], unsigned heads,
                                             int count) {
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
    for (int i = 1; i < Tuning::kItems<T>; ++i) sum = step(sum, items[i], (heads >> i & 1) != 0);
    join_threads(sum, heads != 0, prefix);

    // Without `opaque`, each bit would hold a register of its own across the barrier.
    heads = opaque(heads);
    const int last = count - 1 - int(threadIdx.x) * Tuning::kItems<T>;
#pragma unroll
    for (int i = 0; i < Tuning::kItems<T>; ++i) {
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

  // Sets `prefix`, in all threads but the first, to the sum of the earlier items of the segment
  // that is open before the thread's first item.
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
#pragma unroll 1  // Unrolled, this loop takes up scalar registers on AMD.
    for (int wave = 1; wave < Wave::index(); ++wave) {
      const T total = shared_.wave_totals[wave];
      before = shared_.wave_has_head[wave] ? total : combine_(before, total);
    }
    prefix = Wave::lane() == 0 ? before : combine_(before, sum);
  }

  Shared& shared_;
  CombineAs<T, Op> combine_;
  T init_{};
};

// Block b scans share b, tile by tile.
template <bool Exclusive, class T, class Input, class Output, class Segments, class OutBegins,
          class Op, class Init>
__global__ __launch_bounds__(kThreads, Tuning::kResidentBlocks<T>) void shares_kernel(
    Input input, Output output, Segments segments, OutBegins out_begins, CombineAs<T, Op> combine,
    Init init, SegmentPartition partition, const T* partials) {
  using Map = TileMap<Tuning::kItems<T>, Segments, OutBegins>;
  using Scan = TileScan<Exclusive, T, Op, Init>;
  __shared__ typename RegisterWaveTile<T>::Shared exchange;
  __shared__ typename Map::Shared map_shared;
  __shared__ typename Scan::Shared scan_shared;

  wait_for_previous_launch();
  Cut from = partition.cuts[blockIdx.x];
  const Cut end = partition.cuts[blockIdx.x + 1];
  if (!from.is_before(end)) return;
  Scan scan(scan_shared, combine, init);
  if (from.offset > 0) {
    const int64_t parts = divide_up(from.offset, *partition.part_weight);
    const T sum = reduce_in_order<T>(partials, blockIdx.x * Tuning::kParts<T> - parts, parts,
                                     combine, exchange, scan_shared.wave_totals);
    if (threadIdx.x == 0) scan.resume(sum);
  }

  while (from.is_before(end)) {
    Map map(map_shared, segments, out_begins, from, end);
    const int start = RegisterWaveTile<T>::start();
    const int valid = map.count() - start;
    const bool is_plain = !map.is_scattered() && valid >= RegisterWaveTile<T>::size();
    const unsigned heads = map.own_heads() & ~unsigned{threadIdx.x == 0 && from.offset > 0};
    from = map.next();
    if (map.count() == 0) {
      __syncthreads();
      continue;
    }

    // The places after the last item get copies of an item, so the operator sees no filler.
    RegisterWaveTile<T> tile;
    if (is_plain) {
      tile.load([&](int place) -> T { return input[map.in_origin() + start + place]; });
    } else if (valid > 0) {
      map.count_pieces();
      tile.load([&](int place) -> T {
        return input[map.in_position(start + smaller_of(place, valid - 1))];
      });
    } else {
      const T any = input[map.first_position()];
      tile.load([&](int /*place*/) { return any; });
    }
    tile.to_blocked(exchange);
    scan.scan(tile.items, heads, map.count());
    tile.to_striped(exchange);
    if (is_plain) {
      tile.store([&](int place, const T& sum) { output[map.out_origin() + start + place] = sum; });
    } else {
      tile.store([&](int place, const T& sum) {
        if (place < valid) output[map.out_position(start + place)] = sum;
      });
    }
  }
}

}  // namespace detail::segmented_scan

namespace detail::kernel {

struct SegmentedScan : TakesEveryCall {
  static constexpr const char* kName = "scan in equal shares";

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    namespace own = segmented_scan;
    using Tuning = own::Tuning;
    using T = typename Problem::Accumulator;
    using Input = decltype(Problem::input);
    using Segments = decltype(Problem::segments);
    using Op = decltype(Problem::op);

    StorageParts parts(storage);
    own::SegmentPartition partition{};
    partition.group_weights = parts.take<int64_t>(own::kSearchStep);
    partition.part_weight = parts.take<int64_t>(1);
    partition.cuts = parts.take<own::Cut>(Tuning::kMostShares + 1);
    T* const partials = parts.take<T>(Tuning::kMostShares * Tuning::kParts<T>);
    bytes = parts.bytes();
    if (storage == nullptr || problem.count == 0) return hipSuccess;

    int processors = 0;
    HIPCUB_DETAIL_RETURN_ON_ERROR(count_processors(processors));
    partition.segments = problem.count;
    partition.group_size =
        larger_of<int64_t>(divide_up<int64_t>(problem.count, own::kSearchStep), own::kSearchStep);
    partition.groups = int(divide_up(problem.count, partition.group_size));
    partition.shares = smaller_of(processors * Tuning::kBlocksPerProcessor, Tuning::kMostShares);
    partition.parts = Tuning::kParts<T>;
    partition.least_part = (own::kTileItems<T> - Tuning::kTileAlignment) / Tuning::kParts<T>;

    // A launch may start early only after one of ours.
    bool follows_ours = false;
    const auto start = [&](auto kernel, int blocks, const auto&... arguments) {
      const LaunchShape shape{blocks, Tuning::kThreads, 0, follows_ours};
      follows_ours = true;
      return detail::launch(kernel, shape, problem.stream, arguments...);
    };
    if (partition.groups > 1) {
      HIPCUB_DETAIL_RETURN_ON_ERROR(
          start(own::weigh_kernel<Segments>, partition.groups, problem.segments, partition));
    }
    HIPCUB_DETAIL_RETURN_ON_ERROR(
        start(own::cut_kernel<Segments>, partition.shares, problem.segments, partition));
    const CombineAs<T, Op> combine{problem.op};
    HIPCUB_DETAIL_RETURN_ON_ERROR(start(own::parts_kernel<T, Input, Segments, Op>,
                                        partition.shares * partition.parts, problem.input,
                                        problem.segments, combine, partition, partials));
    return start(
        own::shares_kernel<Problem::kExclusive, T, Input, decltype(Problem::output), Segments,
                           decltype(Problem::out_begins), Op, decltype(Problem::init)>,
        partition.shares, problem.input, problem.output, problem.segments, problem.out_begins,
        combine, problem.init, partition, partials);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
