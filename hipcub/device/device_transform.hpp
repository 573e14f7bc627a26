/// @file
/// DeviceTransform: computes each output item from the input items at the same index.
#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/transform.hpp"
#include "hipcub/tuple.hpp"
#include "hipcub_core/call/environment.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Computes each output item from the input items at the same index.
///
/// `inputs` is one iterator or a `hipcub::tuple` of them. An output may be one of the inputs, and
/// is refused if it overlaps one in another way.
///
/// These calls need no temporary storage. Each has a form without the storage arguments, which
/// allocates nothing.
struct DeviceTransform {
  /// Writes `transform_op(inputs[i]...)` to `output[i]`. The operator may get copies of the items.
  /// If `output` is a tuple of iterators, the operator returns a tuple with a result for each.
  template <class InputsT, class OutputT, class NumItemsT, class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Transform(void* d_temp_storage,
                                                      size_t& temp_storage_bytes, InputsT inputs,
                                                      OutputT output, NumItemsT num_items,
                                                      TransformOp transform_op,
                                                      hipStream_t stream = nullptr) {
    return detail::transform_items<detail::ItemAccess::kMayCopy>(
        d_temp_storage, temp_storage_bytes, inputs, output, num_items, detail::AnyItems{},
        transform_op, stream);
  }

  /// `Transform` without the storage arguments. The last argument is a stream or an environment.
  template <class InputsT, class OutputT, class NumItemsT, class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Transform(InputsT inputs, OutputT output,
                                                      NumItemsT num_items, TransformOp transform_op,
                                                      detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return Transform(unused.address, unused.bytes, inputs, output, num_items, transform_op, env);
  }

  /// Like `Transform`, but the operator gets the items themselves, and may take their addresses.
  template <class InputsT, class OutputT, class NumItemsT, class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t TransformStableArgumentAddresses(
      void* d_temp_storage, size_t& temp_storage_bytes, InputsT inputs, OutputT output,
      NumItemsT num_items, TransformOp transform_op, hipStream_t stream = nullptr) {
    return detail::transform_items<detail::ItemAccess::kInPlace>(
        d_temp_storage, temp_storage_bytes, inputs, output, num_items, detail::AnyItems{},
        transform_op, stream);
  }

  /// `TransformStableArgumentAddresses` without the storage arguments. The last argument is a
  /// stream or an environment.
  template <class InputsT, class OutputT, class NumItemsT, class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t TransformStableArgumentAddresses(
      InputsT inputs, OutputT output, NumItemsT num_items, TransformOp transform_op,
      detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return TransformStableArgumentAddresses(unused.address, unused.bytes, inputs, output, num_items,
                                            transform_op, env);
  }

  /// Like `Transform`, but only where `predicate(inputs[i]...)` holds. Elsewhere the operator is
  /// not called, and the output stays as it is.
  template <class InputsT, class OutputT, class NumItemsT, class Predicate, class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t TransformIf(void* d_temp_storage,
                                                        size_t& temp_storage_bytes, InputsT inputs,
                                                        OutputT output, NumItemsT num_items,
                                                        Predicate predicate,
                                                        TransformOp transform_op,
                                                        hipStream_t stream = nullptr) {
    return detail::transform_items<detail::ItemAccess::kMayCopy>(d_temp_storage, temp_storage_bytes,
                                                                 inputs, output, num_items,
                                                                 predicate, transform_op, stream);
  }

  /// `TransformIf` without the storage arguments. The last argument is a stream or an environment.
  template <class InputsT, class OutputT, class NumItemsT, class Predicate, class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t TransformIf(InputsT inputs, OutputT output,
                                                        NumItemsT num_items, Predicate predicate,
                                                        TransformOp transform_op,
                                                        detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return TransformIf(unused.address, unused.bytes, inputs, output, num_items, predicate,
                       transform_op, env);
  }

  /// Writes `generator()` to each item, in no particular order.
  template <class RandomAccessIteratorOut, class NumItemsT, class Generator>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Generate(void* d_temp_storage,
                                                     size_t& temp_storage_bytes,
                                                     RandomAccessIteratorOut output,
                                                     NumItemsT num_items, Generator generator,
                                                     hipStream_t stream = nullptr) {
    return Transform(d_temp_storage, temp_storage_bytes, tuple<>(), output, num_items, generator,
                     stream);
  }

  /// `Generate` without the storage arguments. The last argument is a stream or an environment.
  template <class RandomAccessIteratorOut, class NumItemsT, class Generator>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Generate(RandomAccessIteratorOut output,
                                                     NumItemsT num_items, Generator generator,
                                                     detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return Generate(unused.address, unused.bytes, output, num_items, generator, env);
  }

  /// Writes `value` to each item.
  template <class RandomAccessIteratorOut, class NumItemsT, class Value>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Fill(void* d_temp_storage, size_t& temp_storage_bytes,
                                                 RandomAccessIteratorOut output,
                                                 NumItemsT num_items, Value value,
                                                 hipStream_t stream = nullptr) {
    return Generate(d_temp_storage, temp_storage_bytes, output, num_items,
                    detail::Constant<Value>{value}, stream);
  }

  /// `Fill` without the storage arguments. The last argument is a stream or an environment.
  template <class RandomAccessIteratorOut, class NumItemsT, class Value>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Fill(RandomAccessIteratorOut output,
                                                 NumItemsT num_items, Value value,
                                                 detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return Fill(unused.address, unused.bytes, output, num_items, value, env);
  }
};

END_HIPCUB_NAMESPACE
