// The by-key calls as plain scans of pairs: the number of runs that have started, and the value so
// far of the latest. Keys are compared where they lie, and never enter a tile.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/device/detail/composed/large_items/common.hpp"
#include "hipcub_core/types/combine_as.hpp"
#include "hipcub_core/types/functors.hpp"
#include "hipcub_core/types/operator_adaptors.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_scan.hpp"
#else
#include "cuda_backend/device_scan.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail::large_items {

template <class Keys, class Equal>
struct StartsRun {
  Keys keys;
  Equal equal;

  HIPCUB_DEVICE bool operator()(int64_t index) {
    if (index == 0) return true;
    value_t<Keys> before = keys[index - 1];
    value_t<Keys> key = keys[index];
    return !equal(before, key);
  }
};

template <class Pair, class Starts, class Values>
struct ReadWithStart {
  Starts starts;
  Values values;

  HIPCUB_DEVICE Pair operator()(int64_t index) {
    value_t<Values> value = values[index];
    return Pair(starts[index], typename Pair::Value(value));
  }
};

template <class Pair, class Read, class Write, class Op, class Init, class Offset>
HIPCUB_RUNTIME_FUNCTION hipError_t scan_pairs(void* storage, size_t& bytes, Read read, Write write,
                                              Op op, Init init, Offset count, hipStream_t stream) {
  using Combine = CombineAs<scan_accumulator_t<typename Pair::Value>, Op>;
  return backend::scan<!std::is_same_v<Init, NullType>, Pair>(
      storage, bytes, IndexedIterator<Pair, Read>(read), make_indexed_output<Pair>(write),
      ReduceBySegmentOp<Combine>(Combine{op}), init, count, stream);
}

template <class NumRuns>
struct WriteNoRuns {
  NumRuns num_runs;

  HIPCUB_DEVICE void operator()(int64_t /*index*/) { *num_runs = 0; }
};

// A scan of no items has no last item, which would write the number of runs.
template <class NumRuns>
HIPCUB_RUNTIME_FUNCTION hipError_t write_no_runs(void* storage, NumRuns num_runs,
                                                 hipStream_t stream) {
  return for_each_index(storage, 1U, WriteNoRuns<NumRuns>{num_runs}, stream);
}

template <class Keys, class UniqueKeys, class Aggregates, class NumRuns>
struct WriteAggregateAtRunEnd {
  StartsRun<Keys, Equality> starts_run;
  int64_t count;
  UniqueKeys unique_keys;
  Aggregates aggregates;
  NumRuns num_runs;

  template <class Pair>
  HIPCUB_DEVICE void operator()(int64_t index, const Pair& so_far) {
    if (index == count - 1) {
      *num_runs = so_far.key;
    } else if (!starts_run(index + 1)) {
      return;
    }
    unique_keys[so_far.key - 1] = value_t<Keys>(starts_run.keys[index]);
    aggregates[so_far.key - 1] = so_far.value;
  }
};

template <class Accumulator, class Keys, class UniqueKeys, class Values, class Aggregates,
          class NumRuns, class Op, class Offset>
HIPCUB_RUNTIME_FUNCTION hipError_t reduce_by_key(void* storage, size_t& bytes, Keys keys,
                                                 UniqueKeys unique_keys, Values values,
                                                 Aggregates aggregates, NumRuns num_runs, Op op,
                                                 Offset count, hipStream_t stream) {
  if (count == 0) return write_no_runs(storage, num_runs, stream);
  using Pair = KeyValuePair<Offset, Accumulator>;
  using Starts = IndexedIterator<bool, StartsRun<Keys, Equality>>;
  const StartsRun<Keys, Equality> starts_run{keys, {}};
  const ReadWithStart<Pair, Starts, Values> read{Starts(starts_run), values};
  const WriteAggregateAtRunEnd<Keys, UniqueKeys, Aggregates, NumRuns> write{
      starts_run, int64_t(count), unique_keys, aggregates, num_runs};
  return scan_pairs<Pair>(storage, bytes, read, write, op, NullType{}, count, stream);
}

// An exclusive scan has no use for the last item of a run, so the next run's start takes its place.
template <class Pair, class Values>
struct ReadOrRestart {
  const bool* starts;
  Values values;
  int64_t count;
  Pair start;

  HIPCUB_DEVICE Pair operator()(int64_t index) {
    if (index == count - 1 || starts[index + 1]) return start;
    value_t<Values> value = values[index];
    return Pair(0, typename Pair::Value(value));
  }
};

template <class Output>
struct WriteValue {
  Output output;

  template <class Pair>
  HIPCUB_DEVICE void operator()(int64_t index, const Pair& pair) {
    output[index] = pair.value;
  }
};

// Above this rocPRIM may split an exclusive scan into launches, which fails in place.
inline constexpr int64_t kMaxScanByKeyItems = INT32_MAX;

// Exclusive if there is an initial value.
template <class Accumulator, class Keys, class Input, class Output, class Op, class Init,
          class Equal>
HIPCUB_RUNTIME_FUNCTION hipError_t scan_by_key(void* storage, size_t& bytes, Keys keys, Input input,
                                               Output output, Op op, Init init, uint32_t count,
                                               Equal equal, hipStream_t stream) {
  using Pair = KeyValuePair<uint32_t, Accumulator>;
  // The output may be the keys, so they are all compared first.
  StorageParts parts(storage);
  bool* const starts = parts.take<bool>(count);
  using Starts = IndexedIterator<bool, StartsRun<Keys, Equal>>;
  HIPCUB_DETAIL_RETURN_ON_ERROR(
      for_each_index(storage, count, SaveItem<Starts>{Starts({keys, equal}), starts}, stream));

  const WriteValue<Output> write{output};
  return parts.pass_rest_to(bytes, [&](void* rest, size_t& rest_bytes) {
    if constexpr (std::is_same_v<Init, NullType>) {
      const ReadWithStart<Pair, const bool*, Input> read{starts, input};
      return scan_pairs<Pair>(rest, rest_bytes, read, write, op, init, count, stream);
    } else {
      const Pair start(1, Accumulator(init));
      const ReadOrRestart<Pair, Input> read{starts, input, count, start};
      return scan_pairs<Pair>(rest, rest_bytes, read, write, op, start, count, stream);
    }
  });
}

}  // namespace detail::large_items
END_HIPCUB_NAMESPACE
