#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub/core/device_call.hpp"
#include "hipcub/core/traits.hpp"
#include "hipcub/device/device_for.hpp"
#include "hipcub/device/device_transform.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class T>
struct EqualsValue {
  T value;

  template <class Item>
  HIPCUB_DEVICE bool operator()(const Item& item) const {
    return item == value;
  }
};

template <class Items, class Stencil, class Predicate, class T>
struct ReplaceAt {
  Items items;
  Stencil stencil;
  Predicate predicate;
  T new_value;

  HIPCUB_DEVICE void operator()(std::ptrdiff_t index) {
    value_t<Stencil> mark = stencil[index];
    if (predicate(mark)) items[index] = new_value;
  }
};

// With NullType for a stencil, the predicate gets the item.
template <class Input, class Stencil, class Output, class Predicate, class T>
struct ReplaceCopyAt {
  Input input;
  Stencil stencil;
  Output output;
  Predicate predicate;
  T new_value;

  HIPCUB_DEVICE void operator()(std::ptrdiff_t index) {
    const value_t<Input> item = input[index];
    auto mark = mark_at(index, item);
    if (predicate(mark)) {
      output[index] = new_value;
    } else {
      output[index] = item;
    }
  }

  HIPCUB_DEVICE auto mark_at([[maybe_unused]] std::ptrdiff_t index,
                             [[maybe_unused]] const value_t<Input>& item) {
    if constexpr (std::is_same_v<Stencil, NullType>) {
      return item;
    } else {
      return value_t<Stencil>(stencil[index]);
    }
  }
};

// Either value goes straight to the output's type, and not through the other's.
template <class Result, class Item, class Mark, class Predicate, class T>
struct ItemOrNewValue {
  mutable Predicate predicate;
  T new_value;

  HIPCUB_DEVICE Result operator()(Item item, Mark mark) const {
    if (predicate(mark)) return new_value;
    return item;
  }
  HIPCUB_DEVICE Result operator()(Item item) const { return (*this)(item, item); }
};

}  // namespace detail

/// Puts `new_value` in the place of some items, as Thrust's functions of these names do. These
/// calls need no storage, so each also has a form without it.
struct DeviceReplace {
  /// In place, where `item == old_value`. The other items are not written.
  template <class IteratorT, class NumItemsT, class OldT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, IteratorT> Replace(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data, NumItemsT num_items,
      OldT old_value, NewT new_value, hipStream_t stream = nullptr) {
    return ReplaceIf(d_temp_storage, temp_storage_bytes, d_data, num_items,
                     detail::EqualsValue<OldT>{old_value}, new_value, stream);
  }
  template <class IteratorT, class NumItemsT, class OldT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, IteratorT> Replace(
      IteratorT d_data, NumItemsT num_items, OldT old_value, NewT new_value,
      hipStream_t stream = nullptr) {
    detail::UnusedStorage unused;
    return Replace(unused.address, unused.bytes, d_data, num_items, old_value, new_value, stream);
  }

  /// In place, where `predicate(item)`.
  template <class IteratorT, class NumItemsT, class PredicateT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, IteratorT> ReplaceIf(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data, NumItemsT num_items,
      PredicateT predicate, NewT new_value, hipStream_t stream = nullptr) {
    return ReplaceIf(d_temp_storage, temp_storage_bytes, d_data, d_data, num_items, predicate,
                     new_value, stream);
  }
  template <class IteratorT, class NumItemsT, class PredicateT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, IteratorT> ReplaceIf(
      IteratorT d_data, NumItemsT num_items, PredicateT predicate, NewT new_value,
      hipStream_t stream = nullptr) {
    detail::UnusedStorage unused;
    return ReplaceIf(unused.address, unused.bytes, d_data, num_items, predicate, new_value, stream);
  }

  /// In place, where `predicate(d_stencil[i])`.
  template <class IteratorT, class StencilIteratorT, class NumItemsT, class PredicateT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, StencilIteratorT> ReplaceIf(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data,
      StencilIteratorT d_stencil, NumItemsT num_items, PredicateT predicate, NewT new_value,
      hipStream_t stream = nullptr) {
    using Op = detail::ReplaceAt<IteratorT, StencilIteratorT, PredicateT, NewT>;
    return DeviceFor::Bulk(d_temp_storage, temp_storage_bytes, num_items,
                           Op{d_data, d_stencil, predicate, new_value}, stream);
  }
  template <class IteratorT, class StencilIteratorT, class NumItemsT, class PredicateT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, StencilIteratorT> ReplaceIf(
      IteratorT d_data, StencilIteratorT d_stencil, NumItemsT num_items, PredicateT predicate,
      NewT new_value, hipStream_t stream = nullptr) {
    detail::UnusedStorage unused;
    return ReplaceIf(unused.address, unused.bytes, d_data, d_stencil, num_items, predicate,
                     new_value, stream);
  }

  /// Copies the items, with `new_value` where `item == old_value`.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT, class OldT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, OutputIteratorT> ReplaceCopy(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      NumItemsT num_items, OldT old_value, NewT new_value, hipStream_t stream = nullptr) {
    return ReplaceCopyIf(d_temp_storage, temp_storage_bytes, d_in, d_out, num_items,
                         detail::EqualsValue<OldT>{old_value}, new_value, stream);
  }
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT, class OldT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, OutputIteratorT> ReplaceCopy(
      InputIteratorT d_in, OutputIteratorT d_out, NumItemsT num_items, OldT old_value,
      NewT new_value, hipStream_t stream = nullptr) {
    detail::UnusedStorage unused;
    return ReplaceCopy(unused.address, unused.bytes, d_in, d_out, num_items, old_value, new_value,
                       stream);
  }

  /// Copies the items, with `new_value` where `predicate(item)`.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT, class PredicateT,
            class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, OutputIteratorT> ReplaceCopyIf(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      NumItemsT num_items, PredicateT predicate, NewT new_value, hipStream_t stream = nullptr) {
    return copy(d_temp_storage, temp_storage_bytes, d_in, NullType{}, d_out, num_items, predicate,
                new_value, stream);
  }
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT, class PredicateT,
            class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, OutputIteratorT> ReplaceCopyIf(
      InputIteratorT d_in, OutputIteratorT d_out, NumItemsT num_items, PredicateT predicate,
      NewT new_value, hipStream_t stream = nullptr) {
    detail::UnusedStorage unused;
    return ReplaceCopyIf(unused.address, unused.bytes, d_in, d_out, num_items, predicate, new_value,
                         stream);
  }

  /// Copies the items, with `new_value` where `predicate(d_stencil[i])`.
  template <class InputIteratorT, class StencilIteratorT, class OutputIteratorT, class NumItemsT,
            class PredicateT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, StencilIteratorT, OutputIteratorT>
  ReplaceCopyIf(void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
                StencilIteratorT d_stencil, OutputIteratorT d_out, NumItemsT num_items,
                PredicateT predicate, NewT new_value, hipStream_t stream = nullptr) {
    return copy(d_temp_storage, temp_storage_bytes, d_in, d_stencil, d_out, num_items, predicate,
                new_value, stream);
  }
  template <class InputIteratorT, class StencilIteratorT, class OutputIteratorT, class NumItemsT,
            class PredicateT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, StencilIteratorT, OutputIteratorT>
  ReplaceCopyIf(InputIteratorT d_in, StencilIteratorT d_stencil, OutputIteratorT d_out,
                NumItemsT num_items, PredicateT predicate, NewT new_value,
                hipStream_t stream = nullptr) {
    detail::UnusedStorage unused;
    return ReplaceCopyIf(unused.address, unused.bytes, d_in, d_stencil, d_out, num_items, predicate,
                         new_value, stream);
  }

 private:
  template <class Input, class Stencil, class Output, class Count, class Predicate, class T>
  HIPCUB_RUNTIME_FUNCTION static hipError_t copy(void* storage, size_t& bytes, Input input,
                                                 [[maybe_unused]] Stencil stencil, Output output,
                                                 Count count, Predicate predicate, T new_value,
                                                 hipStream_t stream) {
    using Item = detail::value_t<Input>;
    using Result = detail::output_value_t<Output, void>;
    if constexpr (std::is_void_v<Result>) {
      // No type is known that holds both an item and the new value.
      using Op = detail::ReplaceCopyAt<Input, Stencil, Output, Predicate, T>;
      return DeviceFor::Bulk(storage, bytes, count,
                             Op{input, stencil, output, predicate, new_value}, stream);
    } else if constexpr (std::is_same_v<Stencil, NullType>) {
      using Op = detail::ItemOrNewValue<Result, Item, Item, Predicate, T>;
      return DeviceTransform::Transform(storage, bytes, input, output, count,
                                        Op{predicate, new_value}, stream);
    } else {
      using Op = detail::ItemOrNewValue<Result, Item, detail::value_t<Stencil>, Predicate, T>;
      return DeviceTransform::Transform(storage, bytes, tuple<Input, Stencil>(input, stencil),
                                        output, count, Op{predicate, new_value}, stream);
    }
  }
};

END_HIPCUB_NAMESPACE
