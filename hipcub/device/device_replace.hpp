#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub/device/device_for.hpp"
#include "hipcub/device/device_transform.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/environment.hpp"
#include "hipcub_core/problem/equals_value.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/parts/vector.hpp"

#include "kernel_backend/elementwise/replace.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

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
  mutable std::remove_const_t<Predicate> predicate;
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
      detail::StreamOf stream = {}) {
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
      detail::StreamOf stream = {}) {
    detail::UnusedStorage unused;
    return ReplaceIf(unused.address, unused.bytes, d_data, num_items, predicate, new_value, stream);
  }

  /// In place, where `predicate(d_stencil[i])`.
  template <class IteratorT, class StencilIteratorT, class NumItemsT, class PredicateT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, StencilIteratorT> ReplaceIf(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data,
      StencilIteratorT d_stencil, NumItemsT num_items, PredicateT predicate, NewT new_value,
      hipStream_t stream = nullptr) {
    if constexpr (uses_vectors<StencilIteratorT>()) {
      using Work = detail::elementwise::ReplaceMarked<IteratorT, detail::value_t<StencilIteratorT>,
                                                      PredicateT, NewT>;
      const Work work{d_data, detail::pointer_if_contiguous(d_stencil), predicate, new_value};
      return in_vectors(d_temp_storage, temp_storage_bytes, work, work.stencil, num_items, stream);
    } else {
      using Op = detail::ReplaceAt<IteratorT, StencilIteratorT, PredicateT, NewT>;
      return DeviceFor::Bulk(d_temp_storage, temp_storage_bytes, num_items,
                             Op{d_data, d_stencil, predicate, new_value}, stream);
    }
  }
  template <class IteratorT, class StencilIteratorT, class NumItemsT, class PredicateT, class NewT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, StencilIteratorT> ReplaceIf(
      IteratorT d_data, StencilIteratorT d_stencil, NumItemsT num_items, PredicateT predicate,
      NewT new_value, detail::StreamOf stream = {}) {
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
      NewT new_value, detail::StreamOf stream = {}) {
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
      NewT new_value, detail::StreamOf stream = {}) {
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
                detail::StreamOf stream = {}) {
    detail::UnusedStorage unused;
    return ReplaceCopyIf(unused.address, unused.bytes, d_in, d_stencil, d_out, num_items, predicate,
                         new_value, stream);
  }

 private:
  template <class Iterator>
  static constexpr bool kIsArray = detail::is_vector_array_v<detail::unwrapped_t<Iterator>>;

  // By the input that is read in full. Vectors gain nothing for items of 8 bytes.
  template <class Input>
  HIPCUB_HOST_DEVICE static constexpr bool uses_vectors() {
    if constexpr (detail::kSpeedKernels && kIsArray<Input>) {
      return sizeof(detail::value_t<Input>) <= 4;
    } else {
      return false;
    }
  }

  template <class Work, class Aligned, class Count>
  HIPCUB_RUNTIME_FUNCTION static hipError_t in_vectors(void* storage, size_t& bytes,
                                                       const Work& work, const Aligned* aligned,
                                                       Count count, hipStream_t stream) {
    return detail::storageless_call(storage, bytes, detail::is_valid_count(count), [&] {
      return detail::elementwise::run_pass(work, {aligned, int64_t(count)}, stream);
    });
  }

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
      return transform(storage, bytes, Op{predicate, new_value}, output, count, stream, input);
    } else {
      using Op = detail::ItemOrNewValue<Result, Item, detail::value_t<Stencil>, Predicate, T>;
      return transform(storage, bytes, Op{predicate, new_value}, output, count, stream, input,
                       stencil);
    }
  }

  template <class Op, class Output, class Count, class Input, class... Stencil>
  HIPCUB_RUNTIME_FUNCTION static hipError_t transform(void* storage, size_t& bytes, Op op,
                                                      Output output, Count count,
                                                      hipStream_t stream, Input input,
                                                      Stencil... stencil) {
    if constexpr (uses_vectors<Input>() && kIsArray<Output> && (kIsArray<Stencil> && ...)) {
      using Work =
          detail::elementwise::ReplaceInCopy<Op, detail::value_t<Output>, detail::value_t<Input>,
                                             detail::value_t<Stencil>...>;
      const Work work{op, detail::pointer_if_contiguous(output),
                      detail::pointer_if_contiguous(input),
                      detail::pointer_if_contiguous(stencil)...};
      return in_vectors(storage, bytes, work, work.output, count, stream);
    } else {
      return DeviceTransform::Transform(
          storage, bytes,
          detail::tuples::make_tuple(detail::without_volatile(input),
                                     detail::without_volatile(stencil)...),
          output, count, op, stream);
    }
  }
};

END_HIPCUB_NAMESPACE
