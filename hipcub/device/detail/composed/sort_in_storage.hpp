// A merge sort for outputs that cannot be its working space. It sorts in the temporary storage, and
// then copies the items to their outputs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/device/device_transform.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/make_problem.hpp"
#include "hipcub_core/problem/merge.hpp"
#include "hipcub_core/types/functors.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::composed {

// `Sort` is the route that sorts.
template <class Sort>
struct SortInStorage : TakesEveryCall {
  static constexpr const char* kName = "sort in storage, then copy";

  template <class Problem>
  static constexpr bool kTakes = !Problem::kSortsInOutputs;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Key = typename Problem::Key;
    using Value = typename Problem::Value;
    StorageParts parts(storage);
    const auto keys = working_space<Key>(problem.key_output, parts, problem.count);
    const auto values = working_space<Value>(problem.value_output, parts, problem.count);
    const auto sort = detail::make_problem<MergeSortProblem>(
        typename Problem::Offset(problem.count), problem.stream, problem.keys, problem.values, keys,
        values, problem.before);
    HIPCUB_DETAIL_RETURN_ON_ERROR(parts.pass_rest_to(
        bytes, [&](void* rest, size_t& rest_bytes) { return Sort::run(rest, rest_bytes, sort); }));
    if (storage == nullptr) return hipSuccess;
    HIPCUB_DETAIL_RETURN_ON_ERROR(copy_out<Key>(keys, problem.key_output, problem));
    return copy_out<Value>(values, problem.value_output, problem);
  }

 private:
  template <class Item, class Output>
  HIPCUB_RUNTIME_FUNCTION static auto working_space([[maybe_unused]] Output output,
                                                    StorageParts& parts, int64_t count) {
    if constexpr (is_working_space_v<Item, Output>) {
      return output;
    } else {
      return parts.take<Item>(count);
    }
  }

  template <class Item, class Sorted, class Output, class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t copy_out([[maybe_unused]] Sorted sorted,
                                                     [[maybe_unused]] Output output,
                                                     const Problem& problem) {
    if constexpr (is_working_space_v<Item, Output>) {
      return hipSuccess;
    } else {
      return DeviceTransform::Transform(sorted, output, size_t(problem.count), CastOp<Item>{},
                                        problem.stream);
    }
  }
};

}  // namespace detail::composed
END_HIPCUB_NAMESPACE
