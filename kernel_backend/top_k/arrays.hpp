// The input, output and buffer of a top-k call, and how an item moves between them.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/top_k/plan.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::top_k {

// Without values, both their iterators are NullType.
template <class KeyInput, class KeyOutput, class ValueInput, class ValueOutput, class ToOrdinal,
          class IndexT>
struct Arrays {
  using Input = KeyInput;
  using Key = value_t<KeyInput>;
  using Index = IndexT;
  using Ordinal = typename ToOrdinal::Result;
  static constexpr bool kHasValues = !std::is_same_v<ValueInput, NullType>;

  KeyInput keys_in;
  KeyOutput keys_out;
  ValueInput values_in;
  ValueOutput values_out;
  ToOrdinal ordinal_of;

  // The buffer holds the index of a value instead of the value, so that only the values of the
  // result are ever read.
  Key* buffer_keys = nullptr;
  Index* buffer_indices = nullptr;

  // `from` is a place in the input or in the buffer. Only the input is copied to the buffer.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void move(bool from_input, int64_t from, bool to_output,
                                             int64_t to) {
    const Key key = from_input ? input_key(from) : buffer_keys[from];
    if (to_output) {
      if constexpr (kHasValues) {
        const value_t<ValueInput> value =
            values_in[from_input ? from : int64_t(buffer_indices[from])];
        values_out[to] = value;
      }
      keys_out[to] = key;
    } else {
      buffer_keys[to] = key;
      if constexpr (kHasValues) buffer_indices[to] = Index(from);
    }
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE Key input_key(int64_t index) { return keys_in[index]; }
};

}  // namespace detail::top_k
END_HIPCUB_NAMESPACE
