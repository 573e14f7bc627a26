#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_transform.hpp>
#include <type_traits>
#include <utility>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/transform.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"
#include "hipcub_core/types/proxy_reference.hpp"
#include "hipcub_core/types/traits.hpp"
#include "rocprim_backend/device_for.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// `op(inputs[index]...)`, with the items themselves where they lie in memory.
template <class Op, class... Inputs>
struct ApplyToInputs {
  using Result =
      std::decay_t<decltype(std::declval<Op&>()(unwrap_proxy(std::declval<Inputs&>()[0])...))>;

  ::rocprim::tuple<Inputs...> inputs;
  Op op;

  HIPCUB_DEVICE Result operator()(std::ptrdiff_t index) {
    return apply(index, std::index_sequence_for<Inputs...>{});
  }

  template <size_t... Which>
  HIPCUB_DEVICE Result apply([[maybe_unused]] std::ptrdiff_t index,
                             std::index_sequence<Which...> /*which*/) {
    return op(unwrap_proxy(::rocprim::get<Which>(inputs)[index])...);
  }
};

template <class T>
inline constexpr bool is_plain_v =
    std::is_trivially_copyable_v<T> && std::is_default_constructible_v<T> &&
    std::is_copy_assignable_v<T> && !std::is_volatile_v<T>;

template <class Iterator>
inline constexpr bool kIsPlainArray = false;
template <class T>
inline constexpr bool kIsPlainArray<T*> = is_plain_v<std::remove_const_t<T>>;

// rocPRIM moves the items of two pointers in vectors.
template <class Output, class... Inputs>
inline constexpr bool kMovesVectors =
    sizeof...(Inputs) == 1 && kIsPlainArray<Output> && (kIsPlainArray<Inputs> && ...);

template <class Inputs, class Output, class Offset, class Predicate, class Op>
hipError_t transform_if(Inputs inputs, Output output, Offset count, Predicate predicate, Op op,
                        hipStream_t stream) {
  return backend::bulk(
      count, TransformAt<Inputs, Output, Op, Predicate>{inputs, output, op, predicate}, stream);
}

template <bool MayCopy, class... Inputs, class Output, class Offset, class Op>
hipError_t transform(::rocprim::tuple<Inputs...> inputs, Output output, Offset count, Op op,
                     hipStream_t stream) {
  using Apply = ApplyToInputs<Op, Inputs...>;
  using Result = typename Apply::Result;
  if constexpr (MayCopy && kMovesVectors<Output, Inputs...>) {
    return ::rocprim::transform(::rocprim::get<0>(inputs), output, count,
                                OnCopies<Op, value_t<Inputs>...>{op}, stream);
  } else if constexpr (MayCopy && can_lose_fields_v<Result> &&
                       (can_lose_fields_v<value_t<Inputs>> || ...) &&
                       (kIsPlainArray<Inputs> && ...)) {
    return backend::transform<false>(inputs, output, count, OnCopies<Op, value_t<Inputs>...>{op},
                                     stream);
  } else if constexpr (is_plain_v<Result> && is_plain_v<output_value_t<Output, Result>>) {
    // As an iterator, all of a thread's loads come before its first store.
    return ::rocprim::transform(IndexedIterator<Result, Apply>(Apply{inputs, op}), output, count,
                                ::rocprim::identity<Result>(), stream);
  } else {
    return backend::transform_if(inputs, output, count, AnyItems{}, op, stream);
  }
}

template <bool /*MayCopy*/, class... Inputs, class... Outputs, class Offset, class Op>
hipError_t transform(::rocprim::tuple<Inputs...> inputs, ::rocprim::tuple<Outputs...> outputs,
                     Offset count, Op op, hipStream_t stream) {
  return backend::transform_if(inputs, outputs, count, AnyItems{}, op, stream);
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
