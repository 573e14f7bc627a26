// Turns a reduction of segments of one size into reductions with offsets.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/problem/segments.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::composed {

// Calls `reduce(storage, bytes, input, output, count, begins, ends)` for each part of the segments.
// A part's offsets fit an int: wider ones would slow every kernel down, and having both would
// double the code.
template <class Input, class Output, class Reduce>
HIPCUB_RUNTIME_FUNCTION hipError_t in_even_parts(void* storage, size_t& bytes, Input input,
                                                 Output output, int64_t count, int64_t segment_size,
                                                 Reduce reduce) {
  const int64_t least_items = larger_of<int64_t>(segment_size, 1);
  if (!is_valid_count(segment_size, INT32_MAX) || !is_valid_count(count, kMaxItems / least_items)) {
    return storageless_call(storage, bytes, /*arguments_are_valid=*/false,
                            [] { return hipSuccess; });
  }
  const EvenOffsets offsets{int(segment_size)};
  const int64_t most = INT32_MAX / least_items;
  int64_t done = 0;
  do {
    const int64_t part = smaller_of(count - done, most);
    HIPCUB_DETAIL_RETURN_ON_ERROR(reduce(storage, bytes, input + done * segment_size, output + done,
                                         part, offsets, offsets + 1));
    done += part;
  } while (storage != nullptr && done < count);  // The first part needs the most storage.
  return hipSuccess;
}

template <class Pair, class = void>
inline constexpr bool has_first_and_second_v = false;
template <class Pair>
inline constexpr bool has_first_and_second_v<Pair, std::void_t<typename Pair::first_type>> = true;

template <class Pair, class Output>
struct WriteFirstAndSecond {
  Output output;

  template <class KeyAndValue>
  HIPCUB_DEVICE void operator()(std::ptrdiff_t index, const KeyAndValue& result) {
    const auto first = static_cast<typename Pair::first_type>(result.key);
    const auto second = static_cast<typename Pair::second_type>(result.value);
    if constexpr (std::is_same_v<reference_t<Output>, Pair&>) {
      // A kernel cannot assign a whole std::pair.
      Pair& pair = output[index];
      pair.first = first;
      pair.second = second;
    } else {
      output[index] = Pair(first, second);
    }
  }
};

// ArgMin and ArgMax write KeyValuePairs. This adapts an output whose pairs have `first` and
// `second`.
HIPCUB_DETAIL_CALLS_USER_CODE
template <class Input, class Output>
HIPCUB_HOST_DEVICE auto taking_key_value_pairs(Output output) {
  using Pair = output_value_t<Output, pairs::pair<int, value_t<Input>>>;
  if constexpr (has_first_and_second_v<Pair>) {
    return make_indexed_output<KeyValuePair<int, value_t<Input>>>(
        WriteFirstAndSecond<Pair, Output>{output});
  } else {
    return output;
  }
}

}  // namespace detail::composed
END_HIPCUB_NAMESPACE
