// Lets one kernel report what its threads hold after each of many calls, and says what they should.
#pragma once

#include <algorithm>
#include <vector>

#include "test/support/kernel.hpp"

namespace test {

template <int X, int Y = 1, int Z = 1>
struct Shape {
  static constexpr int kX = X, kY = Y, kZ = Z, kThreads = X * Y * Z;

  static dim3 dim() { return {X, Y, Z}; }
};

// Items go in and out of a kernel in rows, in which thread 0's items come first, then thread 1's.
template <class T, int Items>
HIPCUB_DEVICE void take_items(const T* row, T (&items)[Items]) {
  for (int i = 0; i < Items; ++i) items[i] = row[flat_thread() * Items + i];
}

template <class T, int Items>
HIPCUB_DEVICE void fill_items(T (&items)[Items], const T& value) {
  for (int i = 0; i < Items; ++i) items[i] = value;
}

// Writes the next row. Its barrier also lets the caller use its TempStorage again.
template <class Row, class T, int Items>
HIPCUB_DEVICE void report(Row*& row, const T (&items)[Items]) {
  for (int i = 0; i < Items; ++i) row[flat_thread() * Items + i] = items[i];
  row += blockDim.x * blockDim.y * blockDim.z * Items;
  __syncthreads();
}

// Hands out the rows in the order in which they were written.
template <class T>
class Rows {
 public:
  Rows(const Buffer<T>& buffer, size_t length) : items_(buffer.read()), length_(length) {}

  // The next row, or its first `count` items.
  std::vector<T> next() { return next(length_); }
  std::vector<T> next(size_t count) {
    const size_t begin = length_ * taken_++;
    return generate<T>(count, [&](size_t i) { return items_.at(begin + i); });
  }

 private:
  std::vector<T> items_;
  size_t length_;
  size_t taken_ = 0;
};

// For each place in a row, the position in the tile of the item that is held there. Each group of
// `width` threads stripes its own share, and a smaller last group over the threads that it has.
// So a width of 1 is the blocked arrangement, and a width of `threads` the striped one.
inline std::vector<int> striped_by(int width, int threads, int items) {
  std::vector<int> positions(threads * items);
  int position = 0;
  for (int first = 0; first < threads; first += width) {
    for (int item = 0; item < items; ++item) {
      for (int thread = first; thread < std::min(first + width, threads); ++thread) {
        positions[thread * items + item] = position++;
      }
    }
  }
  return positions;
}

// The row of threads that hold these positions of the tile.
template <class T>
std::vector<T> gather(const std::vector<T>& tile, const std::vector<int>& positions) {
  return generate<T>(positions.size(), [&](size_t i) { return tile[positions[i]]; });
}

// The tile of which the row holds these positions.
template <class T>
std::vector<T> scatter(const std::vector<T>& row, const std::vector<int>& positions) {
  std::vector<T> tile(row.size());
  for (size_t i = 0; i < row.size(); ++i) tile[positions[i]] = row[i];
  return tile;
}

// 0, 1, 2 and so on.
inline std::vector<int> counting(size_t count) {
  return generate<int>(count, [](size_t i) { return int(i); });
}

}  // namespace test
