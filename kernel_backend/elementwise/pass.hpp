// One pass over arrays, with a vector for each thread. What is done to the items is a `Work`:
//   Work::kItems                 is the number of items in a vector;
//   work.run<N>(piece, index)    takes N items from `index`, which may be past the piece's end.
// N is kItems in a tile, where the array that the pieces were cut for is aligned, and else 1. All
// threads of a block call together.
#pragma once

#include <cstdint>

#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "kernel_backend/parts/vector.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::elementwise {

inline constexpr int kThreads = 256;

// The widest of the arrays gets whole vectors.
template <class First, class Second, class Third = First>
inline constexpr int kItemsPerVector =
    kVectorBytes / larger_of(sizeof(First), larger_of(sizeof(Second), sizeof(Third)));

// What one block takes at a time.
struct Piece {
  int64_t number;
  int64_t begin;
  int64_t end;

  // Whether a thread has items. In a tile each has.
  template <int N>
  HIPCUB_DEVICE bool holds(int64_t index) const {
    return N > 1 || index < end;
  }
};

// Cuts the items into a head, whole tiles, and a tail in pieces of one item for each thread. Head
// and tail have at least a vector each, so that a tile's unaligned loads stay inside the arrays.
template <int Items>
class Pieces {
 public:
  static constexpr int kTileItems = kThreads * Items;

  // The tiles of `aligned` start on cache lines, so that no two waves share one.
  template <class T>
  HIPCUB_HOST_DEVICE Pieces(const T* aligned, int64_t count) : count_(count) {
    constexpr int kLineBytes = 128;
    int head = items_before_boundary(aligned, kLineBytes);
    if (head < Items) head += kLineBytes / sizeof(T);
    head_ = smaller_of<int64_t>(head, count);
    tiles_ = larger_of<int64_t>(count - head_ - Items, 0) / kTileItems;
    size_ =
        (count > 0) + tiles_ + divide_up<int64_t>(count - head_ - tiles_ * kTileItems, kThreads);
  }

  // Whatever the address.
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
  constexpr int64_t kMostBlocks = 1 << 19;
  return launch_in_parts(pieces.size(), kMostBlocks, [&](int64_t first, int64_t blocks) {
    return launch(pass_kernel<Work>, {int(blocks), kThreads}, stream, work, pieces, first);
  });
}

}  // namespace detail::elementwise
END_HIPCUB_NAMESPACE
