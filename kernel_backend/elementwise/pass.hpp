// One pass over arrays, in which each thread takes a vector of items.
//
// The host cuts the items into pieces, and launches a block for each:
//   1. the head, up to a cache line boundary of one chosen array;
//   2. whole tiles, in which each thread has a vector, aligned in that array;
//   3. the tail, in pieces with one item for each thread.
//
// A `Work` says what is done to the items:
//   Work::kItems               is the number of items in a vector;
//   work.run<N>(piece, index)  takes N items from `index`, which may be past the piece's end.
// N is kItems in a tile, and 1 in the head and the tail. All threads of a block call it together.
#pragma once

#include <cstdint>

#include "hipcub_core/call/route.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/item_sizes.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/tuning/elementwise.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::elementwise {

inline constexpr int kThreads = tuning::Elementwise::kThreads;

struct Route : TakesEveryCall {
  static constexpr const char* kName = "vector pass";

  template <class... Iterators>
  static constexpr bool kAreArrays = (is_vector_array_v<unwrapped_t<Iterators>> && ...);
};

// The widest of the arrays gets whole vectors.
template <class... Items>
inline constexpr int kItemsPerVector = kVectorBytes / kWidestOf<Items...>;

// Each lane has a mask of N bits, for the items of its vector. This calls `store(place)` for each
// bit that is set, where `place` counts from the wave's first item. Neighbouring lanes get
// neighbouring places.
template <int N, class Store>
HIPCUB_DEVICE void for_each_selected(unsigned mask, Store store) {
#pragma unroll
  for (int i = 0; i < N; ++i) {
    const int place = i * Wave::kLanes + Wave::lane();
    if (Wave::shuffle(mask, place / N) >> place % N & 1) store(place);
  }
}

// The items of one block.
struct Piece {
  int64_t number;
  int64_t begin;
  int64_t end;

  // Whether the thread at `index` has items. In a tile every thread has.
  template <int N>
  HIPCUB_DEVICE bool holds(int64_t index) const {
    return N > 1 || index < end;
  }
};

// The pieces are numbered in order, from the head. Head and tail have at least a vector each, so
// that a tile's unaligned loads stay inside the arrays.
template <int Items>
class Pieces {
 public:
  static constexpr int kTileItems = kThreads * Items;

  // `aligned` is the array whose tiles start on cache lines.
  template <class T>
  HIPCUB_HOST_DEVICE Pieces(const T* aligned, int64_t count) : count_(count) {
    constexpr int kLineBytes = tuning::Elementwise::kTileAlignment;
    int head = items_before_boundary(aligned, kLineBytes);
    if (head < Items) head += kLineBytes / sizeof(T);
    head_ = smaller_of<int64_t>(head, count);
    tiles_ = larger_of<int64_t>(count - head_ - Items, 0) / kTileItems;
    size_ =
        (count > 0) + tiles_ + divide_up<int64_t>(count - head_ - tiles_ * kTileItems, kThreads);
  }

  // An upper bound on `size()`, at any address.
  HIPCUB_HOST_DEVICE static int64_t most_for(int64_t count) {
    return 2 + count / kTileItems + Items;
  }

  HIPCUB_HOST_DEVICE int64_t size() const { return size_; }

  HIPCUB_DEVICE bool is_tile(int64_t number) const {
    return uint64_t(number - 1) < uint64_t(tiles_);
  }

  HIPCUB_DEVICE Piece tile(int64_t number) const {
    const int64_t end = head_ + number * kTileItems;
    return {number, end - kTileItems, end};
  }

  // The head, or a piece of the tail.
  HIPCUB_DEVICE Piece edge(int64_t number) const {
    if (number == 0) return {number, 0, head_};
    const int64_t begin = head_ + tiles_ * kTileItems + (number - 1 - tiles_) * kThreads;
    return {number, begin, smaller_of(begin + kThreads, count_)};
  }

 private:
  int64_t count_;
  int64_t tiles_;
  int64_t size_;
  int64_t head_;
};

template <class Work>
__global__ __launch_bounds__(kThreads) void pass_kernel(Work work, Pieces<Work::kItems> pieces,
                                                        int64_t first_piece) {
  const int64_t number = first_piece + blockIdx.x;
  if (pieces.is_tile(number)) {
    const Piece piece = pieces.tile(number);
    work.template run<Work::kItems>(piece, piece.begin + int64_t{threadIdx.x} * Work::kItems);
  } else {
    const Piece piece = pieces.edge(number);
    work.template run<1>(piece, piece.begin + threadIdx.x);
  }
}

template <class Work>
HIPCUB_RUNTIME_FUNCTION hipError_t run_pass(const Work& work, const Pieces<Work::kItems>& pieces,
                                            hipStream_t stream) {
  constexpr int64_t kBlocksPerLaunch = 1 << 19;  // Within AMD's limit on a grid's threads.
  return launch_in_parts(pieces.size(), kBlocksPerLaunch, [&](int64_t first, int64_t blocks) {
    return launch(pass_kernel<Work>, {int(blocks), kThreads}, stream, work, pieces, first);
  });
}

}  // namespace detail::elementwise
END_HIPCUB_NAMESPACE
