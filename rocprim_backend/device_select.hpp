#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_select.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/types/vendor_types.hpp"
#include "rocprim_backend/captured_memsets.hpp"
#include "rocprim_backend/large_items.hpp"
#include "rocprim_backend/transformed.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class... Items>
using select_config_t =
    tile_config_t<::rocprim::select_config<kSmallTileItems<Items...>, 1>, Items...>;

template <bool /*InPlace*/, class Input, class Flags, class Output, class NumSelected, class Op>
hipError_t select(void* storage, size_t& bytes, Input input, Flags flags, Output output,
                  NumSelected num_selected, size_t count, Op op, hipStream_t stream) {
  using Config = select_config_t<value_t<Input>>;
  if constexpr (std::is_same_v<Op, NullType>) {
    return with_right_memsets(storage, stream, [&] {
      return ::rocprim::select<Config>(storage, bytes, input, flags, output,
                                       without_volatile(num_selected), count, stream);
    });
  } else if constexpr (std::is_same_v<Flags, NullType>) {
    return with_right_memsets(storage, stream, [&] {
      return ::rocprim::select<Config>(storage, bytes, input, output,
                                       without_volatile(num_selected), count, op, stream);
    });
  } else {
    // rocPRIM's own form fills a tile of flags up with `false`, which not every flag can be.
    const auto answers = transformed<bool>(flags, op);
    return with_right_memsets(storage, stream, [&] {
      return ::rocprim::select<Config>(storage, bytes, input, answers, output,
                                       without_volatile(num_selected), count, stream);
    });
  }
}

template <bool /*InPlace*/, class Input, class Output, class NumSelected, class Equal>
hipError_t unique(void* storage, size_t& bytes, Input input, Output output,
                  NumSelected num_selected, size_t count, Equal equal, hipStream_t stream) {
  return with_right_memsets(storage, stream, [&] {
    return ::rocprim::unique<select_config_t<value_t<Input>>>(
        storage, bytes, input, output, without_volatile(num_selected), count, equal, stream);
  });
}

template <class Keys, class Values, class KeyOutput, class ValueOutput, class NumSelected,
          class Equal>
hipError_t unique_by_key(void* storage, size_t& bytes, Keys keys, Values values,
                         KeyOutput key_output, ValueOutput value_output, NumSelected num_selected,
                         size_t count, Equal equal, hipStream_t stream) {
  return with_right_memsets(storage, stream, [&] {
    return ::rocprim::unique_by_key<select_config_t<value_t<Keys>, value_t<Values>>>(
        storage, bytes, keys, values, key_output, value_output, without_volatile(num_selected),
        count, equal, stream);
  });
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
