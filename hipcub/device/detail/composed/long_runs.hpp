// Run-length encoding for more or larger items than the vendors' calls take. `Encode` adds up a 1
// for each item, by key. `NonTrivialRuns` is a scan, whose output writes each run at its last item.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/device/detail/reduce_by_key.hpp"
#include "hipcub/iterator/constant_input_iterator.hpp"
#include "hipcub_core/problem/make_problem.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::composed {

struct Encode : TakesEveryCall {
  static constexpr const char* kName = "reduction by key";

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Offset = offset_t<typename Problem::Count>;
    const auto of_ones = detail::make_problem<ReduceByKeyProblem, Offset>(
        Offset(problem.count), problem.stream, problem.input, problem.labels,
        ConstantInputIterator<Offset>(1), problem.lengths, problem.num_runs, Sum{});
    return ReduceByKeyRoutes<decltype(Problem::input)>::run(storage, bytes, of_ones);
  }
};

// What the items so far say about the runs of two or more.
struct RunsSoFar {
  int64_t latest_start;
  int64_t started;
};

struct CombineRunsSoFar {
  HIPCUB_HOST_DEVICE RunsSoFar operator()(const RunsSoFar& a, const RunsSoFar& b) const {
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

  HIPCUB_DEVICE RunsSoFar operator()(int64_t index) {
    return {index, equals_next(index) && !equals_next(index - 1)};
  }
};

template <class Input, class Offsets, class Lengths, class NumRuns>
struct WriteRunAtItsEnd {
  Neighbours<Input> items;
  Offsets offsets;
  Lengths lengths;
  NumRuns num_runs;

  HIPCUB_DEVICE void operator()(int64_t index, const RunsSoFar& so_far) {
    if (items.equals_next(index - 1) && !items.equals_next(index)) {
      offsets[so_far.started - 1] = so_far.latest_start;
      lengths[so_far.started - 1] = index - so_far.latest_start + 1;
    }
    if (index == items.count - 1) *num_runs = so_far.started;
  }
};

struct NonTrivialRuns : TakesEveryCall {
  static constexpr const char* kName = "scan of run starts";

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    if (problem.count == 0)
      return composed::write_no_runs(storage, problem.num_runs, problem.stream);
    using Input = decltype(Problem::input);
    const Neighbours<Input> items{problem.input, problem.count};
    const WriteRunAtItsEnd<Input, decltype(Problem::labels), decltype(Problem::lengths),
                           decltype(Problem::num_runs)>
        write{items, problem.labels, problem.lengths, problem.num_runs};
    return composed::scan_indexed<RunsSoFar>(storage, bytes, items, write, CombineRunsSoFar{},
                                             NullType{}, problem.count, problem.stream);
  }
};

}  // namespace detail::composed
END_HIPCUB_NAMESPACE
