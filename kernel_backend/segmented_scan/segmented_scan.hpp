// Scans segments of any lengths, with the same amount of work for every block.
// docs/kernels/segmented-scan.md has the design.
//
// A share is the range of items that one block scans. It may hold many segments, or a piece of one.
// If a share ends within a segment, its piece of that segment is its tail. A head is the first item
// of a segment. In one launch, each block does this:
//
//   1. It finds its share (segment_partition.hpp).
//   2. It reduces its tail, and combines the tails that come before the share in its first segment.
//   3. It scans the share tile by tile.
//
// If the segments are few and all short, each gets a wave instead (wave_segments.hpp).
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/platform/fill_bytes.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/types/combine_as.hpp"
#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/segmented_scan/register_wave_tile.hpp"
#include "kernel_backend/segmented_scan/segment_partition.hpp"
#include "kernel_backend/segmented_scan/tile_map.hpp"
#include "kernel_backend/segmented_scan/wave_segments.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segmented_scan {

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

  // What a thread knows of the items before its own, between `start` and `finish`.
  struct Earlier {
    T sum;          // Of the open segment's items in this wave. For the first thread, the carry.
    bool has_head;  // Whether that segment starts in this wave.
  };

  // The waves that have items call this, and after a barrier `finish`. Bit i of `heads` says that
  // the lane's item i starts a segment.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE Earlier start(const T (&items)[Tuning::kItems<T>],
                                                 unsigned heads) {
    T carry = items[0];
    T sum = items[0];
    if ((heads & 1) != 0) {
      sum = start_with(sum);
    } else if (threadIdx.x == 0) {
      carry = shared_.carry[0];
      sum = combine_(carry, sum);
    }
#pragma unroll
    for (int i = 1; i < Tuning::kItems<T>; ++i) sum = step(sum, items[i], (heads >> i & 1) != 0);

    const Wave::Mask with_head = Wave::ballot(heads != 0);
    const Wave::Mask earlier = with_head & Wave::lanes_below();
    sum = Wave::inclusive_scan(sum, combine_, heads != 0 ? Wave::lane() : highest_bit(earlier));
    if (Wave::lane() == Wave::kLanes - 1) {
      shared_.wave_totals[Wave::index()] = sum;
      shared_.wave_has_head[Wave::index()] = with_head != 0;
    }
    sum = Wave::shuffle_up(sum, 1);
    if (Wave::lane() == 0) sum = carry;
    return {sum, earlier != 0};
  }

  // Turns the lanes' items into results. The tile has `count` items.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void finish(T (&items)[Tuning::kItems<T>], unsigned heads,
                                               const Earlier& earlier, int count) {
    T prefix = earlier.sum;
    if (Wave::index() > 0 && !earlier.has_head) {
      const T before = sum_of_earlier_waves();
      prefix = Wave::lane() == 0 ? before : combine_(before, prefix);
    }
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

  // Of their items that belong to the segment which is open before this wave's.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE T sum_of_earlier_waves() {
    T before = shared_.wave_totals[0];
#pragma unroll 1  // Unrolled, this loop takes up scalar registers on AMD.
    for (int wave = 1; wave < Wave::index(); ++wave) {
      const T total = shared_.wave_totals[wave];
      before = shared_.wave_has_head[wave] ? total : combine_(before, total);
    }
    return before;
  }

  Shared& shared_;
  CombineAs<T, Op> combine_;
  T init_{};
};

// The temporary storage, through which the blocks talk.
template <class T>
struct Storage {
  static constexpr size_t kWeighingWords = WeighingTasks::words(Tuning::kMostGroupsPerTask);
  static constexpr size_t kWords = kWeighingWords + BlockTasks<T>::words(1);

  uint64_t* words;
  uint64_t tag;

  HIPCUB_DEVICE WeighingTasks weighing(const Groups& groups) const {
    return {words, tag, groups.per_task};
  }
  HIPCUB_DEVICE BlockTasks<T> tails() const { return {words + kWeighingWords, tag, 1}; }
};

// Step 2, for a share with a cut within a segment. The block also waits for its own tail if another
// block has claimed it, since a scan in place would overwrite what that one reads.
template <class T, class Input, class Segments, class Op, class Scan>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void join_tails(Input& input, Segments& segments, Op& combine,
                                                 const Share& share, const BlockTasks<T>& tails,
                                                 bool is_claimed,
                                                 typename RegisterWaveTile<T>::Shared& exchange,
                                                 RawArray<T, kMostWaves>& wave_totals, Scan& scan) {
  const int block = int(blockIdx.x);
  const int earlier =
      share.from().offset == 0
          ? 0
          : int(divide_up<uint64_t>(share.from().offset - share.slack, share.weight));
  tails.finish(block - earlier, block + (share.end().offset > 0), is_claimed, [&](int task) {
    const Cut cut = share.cuts[task == block];
    const int64_t end = cut.offset - larger_of(block - 1 - task, 0) * share.weight;
    const int64_t start = end - share.weight > share.slack ? end - share.weight : 0;
    const T tail = reduce_in_order<T>(input, segments.begin(cut.segment) + start, end - start,
                                      combine, exchange, wave_totals);
    if (threadIdx.x == 0) tails.results().publish(task, tail, tails.tag);
  });
  if (earlier == 0) return;
  const T sum =
      reduce_in_order<T>(tails.results(), block - earlier, earlier, combine, exchange, wave_totals);
  if (threadIdx.x == 0) scan.resume(sum);
}

// `valid` counts the items from the wave tile's start on.
template <class T, class Input, class Map>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void load_tile(RegisterWaveTile<T>& tile, Input& input, Map& map,
                                                int valid) {
  const int start = RegisterWaveTile<T>::start();
  const auto read = [&](int place) -> T { return input[map.in_origin() + start + place]; };
  if (map.is_scattered()) {
    map.count_pieces();
    tile.load([&](int place) -> T {
      return input[map.in_position(start + smaller_of(place, valid - 1))];
    });
  } else if (valid >= RegisterWaveTile<T>::size()) {
    tile.load(read);
  } else {
    tile.load_first(valid, read);
  }
}

template <class T, class Output, class Map>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void store_tile(const RegisterWaveTile<T>& tile, Output& output,
                                                 const Map& map, int valid) {
  const int start = RegisterWaveTile<T>::start();
  if (map.is_scattered()) {
    tile.store([&](int place, const T& sum) {
      if (place < valid) output[map.out_position(start + place)] = sum;
    });
  } else if (valid >= RegisterWaveTile<T>::size()) {
    tile.store([&](int place, const T& sum) { output[map.out_origin() + start + place] = sum; });
  } else {
    tile.store([&](int place, const T& sum) {
      if (place < valid) output[map.out_origin() + start + place] = sum;
    });
  }
}

template <bool Exclusive, class T, class Input, class Output, class Segments, class OutBegins,
          class Op, class Init>
__global__ __launch_bounds__(kThreads, Tuning::kResidentBlocks<T>) void shares_kernel(
    Input input, Output output, Segments segments, OutBegins out_begins, CombineAs<T, Op> combine,
    Init init, Groups groups, Storage<T> storage) {
  using Map = TileMap<Tuning::kItems<T>, Segments, OutBegins>;
  using Scan = TileScan<Exclusive, T, Op, Init>;
  __shared__ typename RegisterWaveTile<T>::Shared exchange;
  __shared__ typename Map::Shared map_shared;
  __shared__ typename Scan::Shared scan_shared;
  __shared__ Share share;

  int64_t largest_of_few = 0;
  if (groups.have_few_segments()) {
    largest_of_few = weigh_in_thread(segments, 0, groups.segments).largest;
    if constexpr (Tuning::kWaveRows<T> > 0) {
      if (all_threads(largest_of_few - Tuning::kSegmentWeight <= kMostForWave<T>)) {
        return scan_by_waves<Exclusive, T>(input, output, segments, int(groups.segments),
                                           out_begins, combine, init);
      }
    }
  }

  Scan scan(scan_shared, combine, init);
  const WeighingTasks weighing = storage.weighing(groups);
  if (const int64_t total =
          try_even_shares<kTileItems<T>>(segments, groups, weighing, largest_of_few, share)) {
    // The answer to the claim is on its way during the search.
    const bool is_claimed = storage.tails().claim(int(blockIdx.x));
    if (!find_cuts<kTileItems<T>>(segments, groups, weighing, total, share)) return;
    if (share.from().offset > 0 || share.end().offset > 0) {
      join_tails(input, segments, combine, share, storage.tails(), is_claimed, exchange,
                 scan_shared.wave_totals, scan);
    }
  }

  int window = Tuning::kMostWindow;
  for (Cut from = share.from(); from.is_before(share.end());) {
    Map map(map_shared, segments, out_begins, from, share.end(), window);
    const int valid = map.count() - RegisterWaveTile<T>::start();
    const unsigned heads = map.own_heads() & ~unsigned{threadIdx.x == 0 && from.offset > 0};
    window = Tuning::next_window(int(map.next().segment - from.segment));
    from = map.next();

    RegisterWaveTile<T> tile;
    typename Scan::Earlier earlier{T{}, false};
    if (valid > 0) load_tile(tile, input, map, valid);
    __syncthreads();  // All waves have finished the tile before.
    if (valid > 0) {
      tile.to_blocked(exchange);
      earlier = scan.start(tile.items, heads);
    }
    __syncthreads();
    if (valid > 0) {
      scan.finish(tile.items, heads, earlier, map.count());
      tile.to_striped(exchange);
      store_tile(tile, output, map, valid);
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
    using Op = decltype(Problem::op);

    StorageParts parts(storage);
    own::Storage<T> tasks{parts.take<uint64_t>(own::Storage<T>::kWords), 0};
    bytes = parts.bytes();
    if (storage == nullptr || problem.count == 0) return hipSuccess;

    int processors = 0;
    HIPCUB_DETAIL_RETURN_ON_ERROR(count_processors(processors));
    const int blocks = smaller_of(processors * Tuning::kBlocksPerProcessor, Tuning::kMostShares);
    // Each claim has a result of at least two words, which are tested as one.
    tasks.tag = choose_tag(own::Storage<T>::kWords * 2 / 3, problem.stream);
    if (tasks.tag == kTagAfterClearing) {
      HIPCUB_DETAIL_RETURN_ON_ERROR(clear_async(tasks.words, parts.bytes(), problem.stream));
    }
    return detail::launch(
        own::shares_kernel<Problem::kExclusive, T, decltype(Problem::input),
                           decltype(Problem::output), decltype(Problem::segments),
                           decltype(Problem::out_begins), Op, decltype(Problem::init)>,
        {blocks, Tuning::kThreads}, problem.stream, problem.input, problem.output, problem.segments,
        problem.out_begins, CombineAs<T, Op>{problem.op}, problem.init,
        own::Groups::make(problem.count, blocks), tasks);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
