// Lower and upper bounds, each by one thread's binary search.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/route.hpp"
#include "hipcub_core/collectives/binary_search.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/tuning/find.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::find {

// Each thread searches for `per_thread` of the values [first, end), one after the other.
template <bool Upper, class Range, class Offset, class Values, class Output, class Compare>
__global__ __launch_bounds__(tuning::Bounds::kThreads) void bounds_kernel(
    Range range, Offset range_count, Values values, Output output, Compare before, int64_t first,
    int64_t end, int per_thread) {
  constexpr int kBlock = tuning::Bounds::kThreads;
  int64_t index = first + (blockIdx.x * per_thread * kBlock + threadIdx.x);
#pragma unroll 1
  for (; per_thread > 0 && index < end; --per_thread, index += kBlock) {
    value_t<Values> value = values[index];
    const std::ptrdiff_t bound = detail::first_index_where(range_count, [&](Offset i) {
      value_t<Range> item = range[i];
      if constexpr (Upper) {
        return static_cast<bool>(before(value, item));
      } else {
        return !before(item, value);
      }
    });
    output[index] = bound;
  }
}

}  // namespace detail::find

namespace detail::kernel {

struct Bounds : TakesEveryCall {
  static constexpr const char* kName = "a thread for each value";

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(const Problem& problem) {
    using Tuning = tuning::Bounds;
    const auto kernel = find::bounds_kernel<Problem::kUpper, decltype(Problem::range),
                                            decltype(Problem::range_count),
                                            decltype(Problem::values), decltype(Problem::output),
                                            std::remove_const_t<decltype(Problem::compare)>>;
    const int per_thread = Tuning::values_per_thread(problem.count);
    return launch_in_parts(problem.count, int64_t{1} << 31, [&](int64_t first, int64_t count) {
      const auto blocks = int(divide_up<int64_t>(count, per_thread * Tuning::kThreads));
      return detail::launch(kernel, {blocks, Tuning::kThreads}, problem.stream, problem.range,
                            problem.range_count, problem.values, problem.output, problem.compare,
                            first, first + count, per_thread);
    });
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
