// Finds the first item for which a predicate holds, and reads little beyond it.
//
//   1. A block takes the next tile from a counter, so tiles are started in order.
//   2. Its threads test the tile's items. Without a match the block goes back to step 1.
//   3. With one, it records the match and moves the counter to the end, which stops all blocks.
//   4. The last block to finish writes the index of the first match on record.
//
// docs/kernels/find.md has the design.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/platform/fence.hpp"
#include "hipcub_core/platform/fill_bytes.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/proxy_reference.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/tuning/find.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::find {

inline constexpr int kThreads = tuning::FindIf::kThreads;

// What the blocks share. It starts as zeros.
struct Progress {
  unsigned long long next_tile;
  // From the match to the end: 0 for none, most for the first.
  unsigned long long items_from_match;
  unsigned finished_blocks;
};

template <class Input, class Predicate>
struct Search {
  using Item = value_t<Input>;
  static constexpr bool kHasVectors = is_vector_array_v<Input>;
  static constexpr int kLoadItems = kHasVectors ? kVectorBytes / sizeof(Item) : 1;
  static constexpr int kLoads = tuning::FindIf::loads_per_thread(kHasVectors, sizeof(Item));
  static constexpr int kTileItems = kThreads * kLoads * kLoadItems;

  Input input;
  Predicate predicate;
  int64_t count;

  // The first tile starts this many items before the input, so that every vector is aligned.
  HIPCUB_HOST_DEVICE int skew() const {
    if constexpr (kHasVectors) {
      return detail::index_in_vector(input);
    } else {
      return 0;
    }
  }

  HIPCUB_HOST_DEVICE int64_t tiles() const {
    return divide_up<int64_t>(skew() + count, kTileItems);
  }

  // The place of this thread's first match in the tile that starts at `first`, or else kTileItems.
  // The thread goes backwards and never breaks off, so that all its loads can be in flight
  // together.
  HIPCUB_DEVICE int first_place(int64_t first) {
    const int thread = threadIdx.x;
    int found = kTileItems;
    if (first < 0 || first + kTileItems > count) {
      const int begin = first < 0 ? int(-first) : 0;
      const int end = int(smaller_of<int64_t>(count - first, kTileItems));
#pragma unroll 4
      for (int place = end - 1 - thread; place >= begin; place -= kThreads) {
        if (matches(first + place)) found = place;
      }
    } else if constexpr (kHasVectors) {
      using Vector = ItemVector<Item, kLoadItems>;
      Vector vectors[kLoads];
#pragma unroll
      for (int load = 0; load < kLoads; ++load) {
        vectors[load] = Vector::load(input + first + (load * kThreads + thread) * kLoadItems);
      }
#pragma unroll
      for (int i = kLoads * kLoadItems - 1; i >= 0; --i) {
        if (predicate(vectors[i / kLoadItems].items[i % kLoadItems])) {
          found = (i / kLoadItems * kThreads + thread) * kLoadItems + i % kLoadItems;
        }
      }
    } else {
#pragma unroll
      for (int load = kLoads - 1; load >= 0; --load) {
        if (matches(first + load * kThreads + thread)) found = load * kThreads + thread;
      }
    }
    return found;
  }

  HIPCUB_DEVICE bool matches(int64_t index) {
    return static_cast<bool>(predicate(unwrap_proxy(input[index])));
  }
};

template <class Offset, class Search, class Output>
__global__ __launch_bounds__(kThreads) void find_kernel(Search search, Output output,
                                                        Progress* progress) {
  __shared__ int64_t tile;
  __shared__ int found;
  const bool is_first_thread = threadIdx.x == 0;
  const int64_t tiles = search.tiles();
  if (is_first_thread) found = Search::kTileItems;

  int64_t first = 0;
  do {
    if (is_first_thread) tile = int64_t(atomicAdd(&progress->next_tile, 1ULL));
    __syncthreads();
    if (tile >= tiles) break;
    first = tile * Search::kTileItems - search.skew();
    const int place = search.first_place(first);
    if (place < Search::kTileItems) atomicMin(&found, place);
    __syncthreads();
  } while (found == Search::kTileItems);
  if (!is_first_thread) return;

  if (found < Search::kTileItems) {
    // Tiles are taken in order, so all that could hold an earlier match have been taken.
    atomicMax(&progress->next_tile, static_cast<unsigned long long>(tiles));
    atomicMax(&progress->items_from_match,
              static_cast<unsigned long long>(search.count - (first + found)));
  }
  ::crosscub::detail::full_fence();
  if (atomicAdd(&progress->finished_blocks, 1U) != gridDim.x - 1) return;
  ::crosscub::detail::full_fence();
  *output = Offset(search.count - int64_t(atomicAdd(&progress->items_from_match, 0ULL)));
}

}  // namespace detail::find

namespace detail::kernel {

struct FindIf : TakesEveryCall {
  static constexpr const char* kName = "search of tiles in order";

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    bytes = sizeof(find::Progress);
    if (storage == nullptr) return hipSuccess;

    using Search =
        find::Search<unwrapped_t<decltype(Problem::input)>, decltype(Problem::predicate)>;
    const Search search{detail::pointer_if_contiguous(problem.input), problem.predicate,
                        problem.count};
    int processors = 0;
    HIPCUB_DETAIL_RETURN_ON_ERROR(count_processors(processors));
    const int64_t blocks =
        smaller_of<int64_t>(search.tiles(), processors * tuning::FindIf::kBlocksPerProcessor);
    HIPCUB_DETAIL_RETURN_ON_ERROR(clear_async(storage, bytes, problem.stream));
    return detail::launch(
        find::find_kernel<typename Problem::Offset, Search, decltype(Problem::output)>,
        {larger_of(int(blocks), 1), find::kThreads}, problem.stream, search, problem.output,
        static_cast<find::Progress*>(storage));
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
