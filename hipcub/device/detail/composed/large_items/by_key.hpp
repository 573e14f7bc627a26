// The by-key calls as plain scans of pairs: the number of runs that have started, and the value so
// far of the latest. Keys are compared where they lie, and never enter a tile.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/device/detail/composed/large_items/common.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/make_problem.hpp"
#include "hipcub_core/problem/runs.hpp"
#include "hipcub_core/problem/scan.hpp"
#include "hipcub_core/types/combine_as.hpp"
#include "hipcub_core/types/functors.hpp"
#include "hipcub_core/types/operator_adaptors.hpp"
#include "kernel_backend/single_pass/scan.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::composed {

template <class Pair, class Starts, class Values>
struct ReadWithStart {
  Starts starts;
  Values values;

  HIPCUB_DEVICE Pair operator()(int64_t index) {
    value_t<Values> value = values[index];
    return Pair(starts[index], typename Pair::Value(value));
  }
};

// A scan of the items `read(i)` to `write(i, result)`. It is exclusive if it has an initial value.
template <class Item, class Read, class Write, class Op, class Init>
HIPCUB_RUNTIME_FUNCTION hipError_t scan_indexed(void* storage, size_t& bytes, Read read,
                                                Write write, Op op, Init init, int64_t count,
                                                hipStream_t stream) {
  constexpr ScanKind kKind =
      std::is_same_v<Init, NullType> ? ScanKind::kInclusive : ScanKind::kExclusive;
  return kernel::Scan::run(storage, bytes,
                           detail::make_problem<ScanProblem, kKind, Item>(
                               count, stream, IndexedIterator<Item, Read>(read),
                               make_indexed_output<Item>(write), op, init));
}

template <class Pair, class Read, class Write, class Op, class Init>
HIPCUB_RUNTIME_FUNCTION hipError_t scan_pairs(void* storage, size_t& bytes, Read read, Write write,
                                              Op op, Init init, int64_t count, hipStream_t stream) {
  using Combine = CombineAs<typename Pair::Value, Op>;
  return composed::scan_indexed<Pair>(storage, bytes, read, write,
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
  return large_items::for_each_index(storage, 1U, WriteNoRuns<NumRuns>{num_runs}, stream);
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
    unique_keys[so_far.key - 1] = value_t<Keys>(starts_run.items[index]);
    aggregates[so_far.key - 1] = so_far.value;
  }
};

struct ReduceByKey : TakesEveryCall {
  static constexpr const char* kName = "scan of pairs";

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    if (problem.count == 0)
      return composed::write_no_runs(storage, problem.num_runs, problem.stream);
    using Keys = decltype(Problem::keys);
    using Offset = offset_t<typename Problem::Count>;
    using Pair = KeyValuePair<Offset, typename Problem::Accumulator>;
    using Starts = IndexedIterator<bool, StartsRun<Keys, Equality>>;
    const StartsRun<Keys, Equality> starts_run{problem.keys, {}};
    const ReadWithStart<Pair, Starts, decltype(Problem::values)> read{Starts(starts_run),
                                                                      problem.values};
    const WriteAggregateAtRunEnd<Keys, decltype(Problem::unique), decltype(Problem::aggregates),
                                 decltype(Problem::num_runs)>
        write{starts_run, problem.count, problem.unique, problem.aggregates, problem.num_runs};
    return composed::scan_pairs<Pair>(storage, bytes, read, write, problem.op, NullType{},
                                      problem.count, problem.stream);
  }
};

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

struct ScanByKey : TakesEveryCall {
  static constexpr const char* kName = "scan of pairs";

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Accumulator = typename Problem::Accumulator;
    using Input = decltype(Problem::input);
    using Pair = KeyValuePair<offset_t<typename Problem::Count>, Accumulator>;
    using Starts =
        IndexedIterator<bool, StartsRun<decltype(Problem::keys), decltype(Problem::equal)>>;
    const auto count = offset_t<typename Problem::Count>(problem.count);

    // The output may be the keys, so they are all compared first.
    StorageParts parts(storage);
    bool* const starts = parts.take<bool>(count);
    const large_items::SaveItem<Starts> save{Starts({problem.keys, problem.equal}), starts};
    HIPCUB_DETAIL_RETURN_ON_ERROR(
        large_items::for_each_index(storage, count, save, problem.stream));

    const WriteValue<decltype(Problem::output)> write{problem.output};
    return parts.pass_rest_to(bytes, [&](void* rest, size_t& rest_bytes) {
      if constexpr (std::is_same_v<decltype(Problem::init), NullType>) {
        const ReadWithStart<Pair, const bool*, Input> read{starts, problem.input};
        return composed::scan_pairs<Pair>(rest, rest_bytes, read, write, problem.op, NullType{},
                                          count, problem.stream);
      } else {
        decltype(Problem::init) init = problem.init;  // Its conversion need not be const.
        const Pair start(1, Accumulator(init));
        const ReadOrRestart<Pair, Input> read{starts, problem.input, problem.count, start};
        return composed::scan_pairs<Pair>(rest, rest_bytes, read, write, problem.op, start, count,
                                          problem.stream);
      }
    });
  }
};

}  // namespace detail::composed
END_HIPCUB_NAMESPACE
