// A three-way partition of the indices, whose outputs fetch the items.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/iterator/counting_input_iterator.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/make_problem.hpp"
#include "hipcub_core/problem/select.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_partition.hpp"
#else
#include "cuda_backend/device_partition.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail::composed {

template <class Input, class Output>
struct WriteItemAt {
  Input input;
  Output output;

  HIPCUB_DEVICE void operator()(std::ptrdiff_t place, int64_t index) {
    output[place] = value_t<Input>(input[index]);
  }
};

template <class Input, class Output>
HIPCUB_HOST_DEVICE auto fetching_output(Input input, Output output) {
  return make_indexed_output<int64_t>(WriteItemAt<Input, Output>{input, output});
}

struct ThreeWayPartition : TakesEveryCall {
  static constexpr const char* kName = "partition of indices";

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Input = decltype(Problem::input);
    // Neither vendor asks about an index beyond the count.
    const auto of_indices = detail::make_problem<ThreeWayPartitionProblem>(
        typename Problem::Count(problem.count), problem.stream, CountingInputIterator<int64_t>(0),
        composed::fetching_output(problem.input, problem.first),
        composed::fetching_output(problem.input, problem.second),
        composed::fetching_output(problem.input, problem.rest), problem.num_selected,
        HoldsAt<Input, decltype(Problem::first_op)>{problem.input, problem.first_op},
        HoldsAt<Input, decltype(Problem::second_op)>{problem.input, problem.second_op});
    return RouteList<backend::ThreeWayPartition>::run(storage, bytes, of_indices);
  }
};

}  // namespace detail::composed
END_HIPCUB_NAMESPACE
