// Brings a device call's iterators and operators into a form that the vendors compile. Ordinary
// ones pass through as they are.
#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub_core/platform/lost_moves.hpp"
#include "hipcub_core/types/boxed.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// A call reads and writes each item once, between two launches, so `volatile` changes nothing.
template <class Iterator>
HIPCUB_HOST_DEVICE Iterator without_volatile(Iterator iterator) {
  return iterator;
}
template <class T>
HIPCUB_HOST_DEVICE T* without_volatile(volatile T* pointer) {
  return const_cast<T*>(pointer);
}

template <class T>
HIPCUB_HOST_DEVICE auto* as_boxes(T* items) {
  using Box = boxed_t<std::remove_const_t<T>>;
  return reinterpret_cast<std::conditional_t<std::is_const_v<T>, const Box, Box>*>(items);
}

template <class Item, class Input>
struct ReadBoxed {
  Input input;

  HIPCUB_DEVICE boxed_t<Item> operator()(std::ptrdiff_t index) {
    const value_t<Input> item = input[index];
    return Item(item);
  }
};

// Can be read too, for the calls in place.
template <class Item, class Output>
struct BoxReference {
  mutable Output output;
  std::ptrdiff_t index;

  HIPCUB_DEVICE operator boxed_t<Item>() const { return ReadBoxed<Item, Output>{output}(index); }
  HIPCUB_DEVICE const BoxReference& operator=(const boxed_t<Item>& box) const {
    output[index] = unbox(box);
    return *this;
  }
};

template <class Item, class Output>
struct MakeBoxReference {
  Output output;

  HIPCUB_HOST_DEVICE BoxReference<Item, Output> operator()(std::ptrdiff_t index) const {
    return {output, index};
  }
};

template <class Iterator, class Item>
inline constexpr bool points_to_v =
    std::is_pointer_v<unwrapped_t<Iterator>> && std::is_same_v<value_t<Iterator>, Item>;

// An input whose items the call holds as `Held`, by default as they are.
template <class Held = void, class Input>
HIPCUB_HOST_DEVICE auto vendor_input(Input input) {
  using Item = std::conditional_t<std::is_void_v<Held>, value_t<Input>, Held>;
  if constexpr (!needs_box_v<Item> && !needs_box_v<value_t<Input>>) {
    return detail::without_volatile(input);
  } else if constexpr (points_to_v<Input, Item>) {
    return detail::as_boxes(detail::pointer_if_contiguous(input));
  } else {
    return IndexedIterator<boxed_t<Item>, ReadBoxed<Item, Input>>({input});
  }
}

// Stands for no flags or values.
HIPCUB_HOST_DEVICE inline NullType vendor_input(NullType none) { return none; }

// An output to which the call writes items of type `Item`.
template <class Item, class Output>
HIPCUB_HOST_DEVICE auto vendor_output(Output output) {
  if constexpr (!needs_box_v<Item> && !needs_box_v<value_t<Output>>) {
    return detail::without_volatile(output);
  } else if constexpr (points_to_v<Output, Item>) {
    return detail::as_boxes(detail::pointer_if_contiguous(output));
  } else {
    using Make = MakeBoxReference<Item, Output>;
    return IndexedIterator<boxed_t<Item>, Make, BoxReference<Item, Output>>(Make{output});
  }
}

// Lets an operator that takes non-const references, or is not const itself, be given anything.
// It also keeps the fields of structs from a fault of clang 22.
template <class Op, class... Operands>
struct OnCopies {
  mutable std::remove_const_t<Op> op;

  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE result_t<Op, Operands...> operator()(Operands... operands) const {
#ifdef __AMDGCN__
    (detail::pin_fields(operands), ...);
    result_t<Op, Operands...> result = op(operands...);
    // Only a result that is copied as bytes has its fields put into wider words.
    if constexpr (std::is_trivially_copyable_v<decltype(result)>) detail::pin_fields(result);
    return result;
#else
    return op(operands...);
#endif
  }
};

// Clang hides an operator that is __device__ only from std::is_invocable.
template <class Signature, class = void>
struct Takes : std::false_type {};
template <class Op, class... Operands>
struct Takes<Op(Operands...),
             std::void_t<decltype(std::declval<Op>()(std::declval<Operands>()...))>>
    : std::true_type {};

// The vendors pass temporaries and constants, and rocPRIM holds some operators as const.
template <class Op, class... Operands>
struct NeedsCopies {
#ifdef HIPCUB_DETAIL_NVCC
  using Held = Op;
  // The host cannot tell what a device lambda takes, and must choose the same kernel as the device.
  static constexpr bool kIsKnown = !__nv_is_extended_device_lambda_closure_type(Op);
#else
  using Held = const Op;
  static constexpr bool kIsKnown = true;
#endif
  static constexpr bool value =
      std::conjunction_v<std::bool_constant<kIsKnown>,
                         std::negation<std::conjunction<Takes<Held&(Operands&&...)>,
                                                        Takes<Held&(const Operands&...)>>>,
                         Takes<Op&(Operands&...)>>;
};

// An operator of ours says with this member that it only selects, and has no arms.
template <class Op, class = void>
inline constexpr bool only_selects_v = false;
template <class Op>
inline constexpr bool only_selects_v<Op, std::enable_if_t<Op::kOnlySelects>> = true;

// Whether the operator makes a struct of structs, whose fields `OnCopies` must pin.
template <class Op, class... Operands>
HIPCUB_HOST_DEVICE constexpr bool needs_pinned_fields() {
  if constexpr ((can_lose_fields_v<Operands> || ...) && !only_selects_v<Op> &&
                !std::is_same_v<Op, NullType>) {
    return can_lose_fields_v<result_t<Op, Operands...>>;
  } else {
    return false;
  }
}

// An operator with these operands. NullType stands for none.
template <class... Operands, class Op>
HIPCUB_HOST_DEVICE auto vendor_operator(Op op) {
  if constexpr ((needs_box_v<Operands> || ...) && !std::is_same_v<Op, NullType>) {
    return Unboxing<OnCopies<Op, Operands...>>{{op}};
  } else if constexpr (NeedsCopies<Op, Operands...>::value ||
                       needs_pinned_fields<Op, Operands...>()) {
    return OnCopies<Op, Operands...>{op};
  } else {
    return op;
  }
}

// One whose two operands have the same type.
template <class Operand, class Op>
HIPCUB_HOST_DEVICE auto vendor_binary_operator(Op op) {
  return detail::vendor_operator<Operand, Operand>(op);
}

template <class Item, class Future>
struct ReadBoxedFuture {
  Future future;

  HIPCUB_DEVICE boxed_t<Item> operator()(std::ptrdiff_t /*index*/) {
    const init_value_t<Future> value = future;
    return Item(value);
  }
};

// An initial value, which may be a FutureValue, or NullType for none.
template <class Accumulator, class Init>
HIPCUB_HOST_DEVICE auto vendor_init(Init init) {
  if constexpr (std::is_same_v<Init, NullType> ||
                (!needs_box_v<Accumulator> && !needs_box_v<init_value_t<Init>>)) {
    return init;
  } else if constexpr (std::is_same_v<Init, init_value_t<Init>>) {
    return boxed_t<Accumulator>(Accumulator(init));
  } else {
    using Future = IndexedIterator<boxed_t<Accumulator>, ReadBoxedFuture<Accumulator, Init>>;
    return FutureValue<boxed_t<Accumulator>, Future>(Future({init}));
  }
}

}  // namespace detail
END_HIPCUB_NAMESPACE
