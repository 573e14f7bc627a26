// Run-length encoding for more or larger items than the vendors' calls take, made of a reduction
// and a scan.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/device/detail/reduce_by_key.hpp"
#include "hipcub/iterator/constant_input_iterator.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::long_runs {

template <class Input, class Unique, class Lengths, class NumRuns, class Offset>
HIPCUB_RUNTIME_FUNCTION hipError_t encode(void* storage, size_t& bytes, Input input, Unique unique,
                                          Lengths lengths, NumRuns num_runs, Offset count,
                                          hipStream_t stream) {
  return reduce_runs<Offset>(storage, bytes, input, unique, ConstantInputIterator<Offset>(1),
                             lengths, num_runs, Sum{}, count, stream);
}

// What the items so far say about the runs of two or more.
struct Progress {
  int64_t latest_start;
  int64_t started;
};

struct CombineProgress {
  HIPCUB_HOST_DEVICE Progress operator()(const Progress& a, const Progress& b) const {
    return {b.started != 0 ? b.latest_start : a.latest_start, a.started + b.started};
  }
};

template <class Input>
struct Neighbours {
  Input input;
  int64_t count;

  HIPCUB_DEVICE bool equals_next(int64_t index) {
    if (index < 0 || index + 1 >= count) return false;
    const value_t<Input> item = input[index];
    const value_t<Input> next = input[index + 1];
    return item == next;
  }

  HIPCUB_DEVICE Progress operator()(int64_t index) {
    return {index, equals_next(index) && !equals_next(index - 1)};
  }
};

template <class Input, class Offsets, class Lengths, class NumRuns>
struct WriteRunAtItsEnd {
  Neighbours<Input> items;
  Offsets offsets;
  Lengths lengths;
  NumRuns num_runs;

  HIPCUB_DEVICE void operator()(int64_t index, const Progress& progress) {
    if (items.equals_next(index - 1) && !items.equals_next(index)) {
      offsets[progress.started - 1] = progress.latest_start;
      lengths[progress.started - 1] = index - progress.latest_start + 1;
    }
    if (index == items.count - 1) *num_runs = progress.started;
  }
};

template <class Input, class Offsets, class Lengths, class NumRuns, class Offset>
HIPCUB_RUNTIME_FUNCTION hipError_t find_non_trivial(void* storage, size_t& bytes, Input input,
                                                    Offsets offsets, Lengths lengths,
                                                    NumRuns num_runs, Offset count,
                                                    hipStream_t stream) {
  if (count == 0) return large_items::write_no_runs(storage, num_runs, stream);
  const Neighbours<Input> items{input, int64_t(count)};
  const WriteRunAtItsEnd<Input, Offsets, Lengths, NumRuns> write{items, offsets, lengths, num_runs};
  return backend::scan<false, Progress>(
      storage, bytes, IndexedIterator<Progress, Neighbours<Input>>(items),
      make_indexed_output<Progress>(write), CombineProgress{}, NullType{}, count, stream);
}

}  // namespace detail::long_runs
END_HIPCUB_NAMESPACE
