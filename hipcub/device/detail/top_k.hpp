// The checks and routes of DeviceTopK.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/util_type.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/problem/top_k.hpp"
#include "hipcub_core/types/number_like.hpp"
#include "kernel_backend/top_k/top_k.hpp"
#include "kernel_backend/tuning/top_k.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_topk.hpp"
#else
#include "cuda_backend/device_topk.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

inline constexpr SortOrder kLargestKeys = SortOrder::Descending;
inline constexpr SortOrder kSmallestKeys = SortOrder::Ascending;

// For the forms that end in a decomposer and an environment.
template <class Decomposer, class Env>
using if_decomposer_and_environment_t =
    std::enable_if_t<!is_environment_v<Decomposer> && is_environment_v<Env>, hipError_t>;

// Without values, both their iterators are NullType.
template <SortOrder Order, class KeyInput, class KeyOutput, class ValueInput, class ValueOutput,
          class Count, class K, class Env, class Decomposer = WholeKey>
HIPCUB_RUNTIME_FUNCTION hipError_t find_top_k(void* storage, size_t& storage_bytes,
                                              KeyInput keys_in, KeyOutput keys_out,
                                              ValueInput values_in, ValueOutput values_out,
                                              Count count, K k, const Env& environment,
                                              Decomposer decomposer = {}) {
  // As in CUB, determinism and sorted output are the defaults, so the environment must waive both.
  static_assert(requires_v<Env, kNotGuaranteed> && !requires_v<Env, kRunToRun | kGpuToGpu>,
                "DeviceTopK is not deterministic: its environment must require "
                "determinism::not_guaranteed, and no other determinism.");
  static_assert(requires_v<Env, kUnsorted> && !requires_v<Env, kSorted>,
                "DeviceTopK does not sort: its environment must require output_ordering::unsorted. "
                "Sort the k results afterwards.");
  using Problem =
      TopKProblem<Order, offset_t<Count>, KeyInput, KeyOutput, ValueInput, ValueOutput, Decomposer>;
  using Key = typename Problem::Key;
  static_assert(Problem::kDecomposes || is_number_v<Key> || has_key_bits_v<Traits<Key>>,
                "DeviceTopK needs a decomposer for keys that are not numbers.");

  const Problem problem{keys_in,    keys_out,       values_in,  values_out,
                        decomposer, int64_t(count), int64_t(k), stream_of(environment)};
  const auto lies_apart = [&](auto input, auto output) {
    return Overlaps(storage).are_apart(bytes_of(input, problem.count),
                                       bytes_of(output, problem.output_count()));
  };
  const bool valid = is_valid_count(count) && is_valid_count(k, INT64_MAX) &&
                     lies_apart(keys_in, keys_out) && lies_apart(values_in, values_out);
  using Kernel = kernel::TopK<Traits>;
  return RouteList<WhereFaster<Kernel, tuning::TopK>, backend::TopK, Kernel>::call(
      storage, storage_bytes, valid, problem);
}

// The single-call form.
template <SortOrder Order, class Env, class... Arguments>
hipError_t find_top_k_with_storage(const Env& environment, const Arguments&... arguments) {
  return detail::with_storage(environment, [&](void* storage, size_t& bytes) {
    return detail::find_top_k<Order>(storage, bytes, arguments...);
  });
}

}  // namespace detail
END_HIPCUB_NAMESPACE
