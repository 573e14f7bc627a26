#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_run_length_encode.hpp>
#include <rocprim/iterator/constant_iterator.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/runs.hpp"
#include "rocprim_backend/device_reduce_by_key.hpp"
#include "rocprim_backend/item_limits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

struct Encode : VendorEncode {
  template <class Problem>
  static constexpr bool kTakes =
      sizeof(value_t<decltype(Problem::input)>) <=
      (Problem::kNonTrivial ? kLargestNonTrivialRunItem : kLargestTiledItem - sizeof(int));

  template <class Problem>
  static hipError_t run(void* storage, size_t& bytes, const Problem& problem) {
    const auto num_runs = detail::without_volatile(problem.num_runs);
    const int count = int(problem.count);
    if constexpr (Problem::kNonTrivial) {
      return ::rocprim::run_length_encode_non_trivial_runs(storage, bytes, problem.input, count,
                                                           problem.labels, problem.lengths,
                                                           num_runs, problem.stream);
    } else if constexpr (kEqualMeansIdentical<value_t<decltype(Problem::input)>>) {
      return ::rocprim::run_length_encode(storage, bytes, problem.input, count, problem.labels,
                                          problem.lengths, num_runs, problem.stream);
    } else {
      return backend::reduce_by_key<int>(storage, bytes, problem.input, problem.labels,
                                         ::rocprim::constant_iterator<int>(1), problem.lengths,
                                         num_runs, Sum{}, count, problem.stream);
    }
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
