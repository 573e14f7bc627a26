// Finds the first item for which a predicate holds, and reads little beyond it.
// docs/kernels/find.md has the design.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/platform/fence.hpp"
#include "hipcub_core/platform/fill_bytes.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/proxy_reference.hpp"
#include "kernel_backend/parts/vector.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::finding {

inline constexpr int kThreads = 512;
inline constexpr int kBlocksPerProcessor = 4;

// What the blocks share. It starts as zeros.
struct Progress {
  unsigned long long next_tile;
  unsigned long long items_from_match;  // To the end, so that the first match has the most.
  unsigned finished_blocks;
};

template <class Input, class Predicate>
struct Search {
  using Item = value_t<Input>;
  static constexpr bool kHasVectors = is_vector_array_v<Input>;
  static constexpr int kLoadItems = kHasVectors ? kVectorBytes / sizeof(Item) : 1;
  static constexpr int kLoads = kHasVectors ? 4 : sizeof(Item) <= kVectorBytes ? 8 : 1;
  static constexpr int kTileItems = kThreads * kLoads * kLoadItems;

  Input input;
  Predicate predicate;
  int64_t count;

  // The first tile starts so many items before the input, which aligns the vectors of all.
  HIPCUB_HOST_DEVICE int skew() const {
    if constexpr (kHasVectors) {
      return int(reinterpret_cast<uintptr_t>(input) % kVectorBytes / sizeof(Item));
    } else {
      return 0;
    }
  }

  HIPCUB_HOST_DEVICE int64_t tiles() const {
    return divide_up<int64_t>(skew() + count, kTileItems);
  }

  // The place of this thread's first match in the tile that starts at `first`, or else kTileItems.
  // It goes backwards and never breaks off, so that all its loads can be in flight together.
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
  const bool leads = threadIdx.x == 0;
  const int64_t tiles = search.tiles();
  if (leads) found = Search::kTileItems;

  int64_t first = 0;
  do {
    if (leads) tile = int64_t(atomicAdd(&progress->next_tile, 1ULL));
    __syncthreads();
    if (tile >= tiles) break;
    first = tile * Search::kTileItems - search.skew();
    const int place = search.first_place(first);
    if (place < Search::kTileItems) atomicMin(&found, place);
    __syncthreads();
  } while (found == Search::kTileItems);
  if (!leads) return;

  if (found < Search::kTileItems) {
    // Tiles are handed out in order, so all that could hold an earlier match have been taken.
    atomicMax(&progress->next_tile, static_cast<unsigned long long>(tiles));
    atomicMax(&progress->items_from_match,
              static_cast<unsigned long long>(search.count - (first + found)));
  }
  ::crosscub::detail::full_fence();
  if (atomicAdd(&progress->finished_blocks, 1U) != gridDim.x - 1) return;
  ::crosscub::detail::full_fence();
  *output = Offset(search.count - int64_t(atomicAdd(&progress->items_from_match, 0ULL)));
}

template <class Input, class Output, class Predicate, class Offset>
HIPCUB_RUNTIME_FUNCTION hipError_t find_if(void* storage, size_t& bytes, Input input, Output output,
                                           Predicate predicate, Offset count, hipStream_t stream) {
  bytes = sizeof(Progress);
  if (storage == nullptr) return hipSuccess;

  using ThisSearch = Search<unwrapped_t<Input>, Predicate>;
  const ThisSearch search{pointer_if_contiguous(input), predicate, count};
  int processors = 0;
  HIPCUB_DETAIL_RETURN_ON_ERROR(count_processors(processors));
  const int64_t blocks = smaller_of<int64_t>(search.tiles(), processors * kBlocksPerProcessor);
  HIPCUB_DETAIL_RETURN_ON_ERROR(clear_async(storage, bytes, stream));
  return launch(find_kernel<Offset, ThisSearch, Output>, {larger_of(int(blocks), 1), kThreads},
                stream, search, output, static_cast<Progress*>(storage));
}

}  // namespace detail::finding
END_HIPCUB_NAMESPACE
