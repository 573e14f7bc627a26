// The one call that all overloads of DeviceTopK come down to.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/number_like.hpp"
#include "kernel_backend/top_k/top_k.hpp"

#if defined(HIPCUB_CUB_API) && !CROSSCUB_SPEED_KERNELS && CUB_VERSION >= 300200
#define HIPCUB_DETAIL_VENDOR_TOP_K
#include "cuda_backend/device_topk.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// For the forms that end in a decomposer and an environment.
template <class Decomposer, class Env>
using if_decomposer_and_environment_t =
    std::enable_if_t<!is_environment_v<Decomposer> && is_environment_v<Env>, hipError_t>;

// Without values, both their iterators are NullType.
template <SortOrder Order, class KeyInput, class KeyOutput, class ValueInput, class ValueOutput,
          class Count, class K, class Env, class Decomposer = top_k::WholeKey>
HIPCUB_RUNTIME_FUNCTION hipError_t find_top_k(void* storage, size_t& storage_bytes,
                                              KeyInput keys_in, KeyOutput keys_out,
                                              ValueInput values_in, ValueOutput values_out,
                                              Count count, K k, const Env& environment,
                                              Decomposer decomposer = {}) {
  // As in CUB, an environment that does not waive the two asks for them.
  static_assert(requires_v<Env, kNotGuaranteed> && !requires_v<Env, kRunToRun | kGpuToGpu>,
                "DeviceTopK is not deterministic: its environment must require "
                "determinism::not_guaranteed, and no other determinism.");
  static_assert(requires_v<Env, kUnsorted> && !requires_v<Env, kSorted>,
                "DeviceTopK does not sort: its environment must require output_ordering::unsorted. "
                "Sort the k results afterwards.");
  using Key = value_t<KeyInput>;
  constexpr bool kWhole = std::is_same_v<Decomposer, top_k::WholeKey>;
  static_assert(!kWhole || is_number_v<Key> || has_key_bits_v<Traits<Key>>,
                "DeviceTopK needs a decomposer for keys that are not numbers.");

  const int64_t wanted = smaller_of(int64_t(k), int64_t(count));
  const auto lies_apart = [&](auto input, auto output) {
    return Overlaps(storage).are_apart(bytes_of(input, int64_t(count)), bytes_of(output, wanted));
  };
  const bool valid = is_valid_count(count) && is_valid_count(k, INT64_MAX) &&
                     lies_apart(keys_in, keys_out) && lies_apart(values_in, values_out);
  const hipStream_t stream = stream_of(environment);
  return device_call(storage, storage_bytes, valid, [&](void* aligned, size_t& bytes) {
    if (aligned != nullptr && wanted == 0) return hipSuccess;
    using Offset = offset_t<Count>;
#ifdef HIPCUB_DETAIL_VENDOR_TOP_K
    if constexpr (kWhole && is_number_v<Key> && sizeof(Key) <= 8) {
      return backend::select_top_k<Order>(aligned, bytes, keys_in, keys_out, values_in, values_out,
                                          Offset(count), Offset(wanted), stream);
    } else if constexpr (!kWhole && !is_number_v<Key> && CUB_VERSION >= 300400) {
      return backend::select_top_k<Order>(aligned, bytes, keys_in, keys_out, values_in, values_out,
                                          Offset(count), Offset(wanted), stream, decomposer);
    } else
#endif
    {
      using Index = std::conditional_t<std::is_same_v<ValueInput, NullType>, uint32_t, Offset>;
      const top_k::Problem<unwrapped_t<KeyInput>, KeyOutput, ValueInput, ValueOutput, Decomposer,
                           Index>
          problem{detail::pointer_if_contiguous(keys_in),
                  keys_out,
                  values_in,
                  values_out,
                  {decomposer, Order == SortOrder::Descending ? ~0U : 0U}};
      return top_k::select(aligned, bytes, problem, int64_t(count), wanted, stream);
    }
  });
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
