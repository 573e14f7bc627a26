// A plain segmented radix sort with 64-bit offsets, for the sizes that neither vendor's takes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/core/device_call.hpp"
#include "hipcub/core/launch.hpp"
#include "hipcub/core/radix_key.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::long_sort {

inline constexpr int kThreads = 128;
inline constexpr int kDigitBits = 4;
inline constexpr int kDigits = 1 << kDigitBits;

// Reads the bits of one pass from a key, as a number whose ascending order is the sort's.
template <SortOrder Order, class Key>
struct ReadDigit {
  BitRange bits;

  HIPCUB_DEVICE int operator()(const Key& key) const {
    auto word = ordered_bits(key);
    if (Order == SortOrder::Descending) word = bits_t<Key>(~word);
    return bits.is_empty() ? 0 : int(word >> bits.begin) & ((1 << (bits.end - bits.begin)) - 1);
  }
};

template <class Key, class Value>
struct Arrays {
  Key* keys;
  Value* values;
};

// A block takes a segment, and each of its threads a consecutive share, which keeps the pass
// stable.
template <class Key, class Value, class Segments, class Digit>
__global__ __launch_bounds__(kThreads) void sort_by_digit(Arrays<Key, Value> from,
                                                          Arrays<Key, Value> to, int64_t count,
                                                          Segments segments, Digit digit_of) {
  __shared__ int64_t places[kDigits][kThreads];
  __shared__ int64_t totals[kDigits];
  const int thread = threadIdx.x;
  for (int64_t segment = blockIdx.x; segment < count; segment += gridDim.x) {
    const int64_t begin = segments.begin(segment);
    const int64_t size = segments.end(segment) - begin;
    const int64_t first = begin + size * thread / kThreads;
    const int64_t last = begin + size * (thread + 1) / kThreads;

    for (auto& of_digit : places) of_digit[thread] = 0;
    for (int64_t i = first; i < last; ++i) ++places[digit_of(from.keys[i])][thread];
    __syncthreads();
    if (thread < kDigits) {
      int64_t total = 0;
      for (int64_t& place : places[thread]) {
        total += place;
        place = total - place;
      }
      totals[thread] = total;
    }
    __syncthreads();

    int64_t start = begin;
    for (int digit = 0; digit < kDigits; start += totals[digit++]) places[digit][thread] += start;
    for (int64_t i = first; i < last; ++i) {
      const int64_t place = places[digit_of(from.keys[i])][thread]++;
      to.keys[place] = from.keys[i];
      if constexpr (!std::is_same_v<Value, NullType>) to.values[place] = from.values[i];
    }
  }
}

// The result is in the alternate halves, which with kOverwrite become the current ones.
template <SortOrder Order, SortInput Input, class Key, class Value, class Segments>
HIPCUB_RUNTIME_FUNCTION hipError_t sort(void* storage, size_t& bytes, DoubleBuffer<Key>& keys,
                                        DoubleBuffer<Value>& values, int64_t items, int64_t count,
                                        Segments segments, BitRange bits, hipStream_t stream) {
  const Arrays<Key, Value> input{keys.Current(), values.Current()};
  const Arrays<Key, Value> output{keys.Alternate(), values.Alternate()};
  Arrays<Key, Value> spare = input;
  StorageParts parts(storage);
  if (Input == SortInput::kPreserve) {
    spare = {parts.take<Key>(items),
             parts.take<Value>(std::is_same_v<Value, NullType> ? 0 : items)};
  }
  if (storage == nullptr) bytes = parts.bytes();
  if (storage == nullptr || count == 0) return hipSuccess;

  // The last pass writes the output. The first writes it too, which an odd number of passes does,
  // unless that is also the input. A pass too many has no bits, and copies.
  const int needed = divide_up(bits.end - bits.begin, +kDigitBits);
  const int passes = input.keys == output.keys ? larger_of(needed + needed % 2, 2) : needed | 1;
  const LaunchShape shape{int(smaller_of<int64_t>(count, 1 << 16)), kThreads};
  for (int pass = 0; pass < passes; ++pass) {
    const int begin = smaller_of(bits.begin + pass * kDigitBits, bits.end);
    const ReadDigit<Order, Key> digit{{begin, smaller_of(begin + kDigitBits, bits.end)}};
    const bool to_output = (passes - pass) % 2 == 1;
    const Arrays<Key, Value> from = pass == 0 ? input : to_output ? spare : output;
    HIPCUB_DETAIL_RETURN_ON_ERROR(launch(sort_by_digit<Key, Value, Segments, ReadDigit<Order, Key>>,
                                         shape, stream, from, to_output ? output : spare, count,
                                         segments, digit));
  }
  if (Input == SortInput::kOverwrite) {
    keys.selector ^= 1;
    values.selector ^= 1;
  }
  return hipSuccess;
}

}  // namespace detail::long_sort
END_HIPCUB_NAMESPACE
