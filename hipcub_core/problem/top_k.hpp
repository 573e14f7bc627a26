// The one form that all overloads of DeviceTopK come down to.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/platform/runtime.hpp"
#include "hipcub_core/types/radix_key.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The decomposer of a key that needs none.
struct WholeKey {
  template <class Key>
  HIPCUB_HOST_DEVICE tuples::tuple<Key&> operator()(Key& key) const {
    return tuples::tuple<Key&>(key);
  }
};

// Asks for the first `k` keys in `Order`. Without values, both their iterators are NullType.
template <SortOrder Order, class OffsetT, class KeyInput, class KeyOutput, class ValueInput,
          class ValueOutput, class Decomposer>
struct TopKProblem {
  static constexpr bool kLargest = Order == SortOrder::Descending;
  static constexpr bool kHasValues = !std::is_same_v<ValueInput, NullType>;
  static constexpr bool kDecomposes = !std::is_same_v<Decomposer, WholeKey>;
  using Key = value_t<KeyInput>;
  using Offset = OffsetT;

  KeyInput keys;
  KeyOutput key_output;
  ValueInput values;
  ValueOutput value_output;
  Decomposer decomposer;
  int64_t count;
  int64_t k;
  hipStream_t stream;

  HIPCUB_HOST_DEVICE int64_t output_count() const { return smaller_of(k, count); }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
