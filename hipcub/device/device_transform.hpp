#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub/tuple.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/environment.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/problem/transform_items.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_transform.hpp"
#else
#include "cuda_backend/device_transform.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

/// Writes `transform_op(inputs[i]...)` to `output[i]`. `inputs` is one iterator or a tuple of them.
/// An output may be one of the inputs, and is refused if it overlaps one in another way. These
/// calls need no storage, so their single-call forms allocate none.
struct DeviceTransform {
  /// The operator may get copies of the items. If `output` is a tuple of iterators, the operator
  /// returns a tuple with a result for each.
  template <class InputsT, class OutputT, class NumItemsT, class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Transform(void* d_temp_storage,
                                                      size_t& temp_storage_bytes, InputsT inputs,
                                                      OutputT output, NumItemsT num_items,
                                                      TransformOp transform_op,
                                                      hipStream_t stream = nullptr) {
    return transform<kMayCopy>(d_temp_storage, temp_storage_bytes, inputs, output, num_items,
                               transform_op, stream);
  }
  template <class InputsT, class OutputT, class NumItemsT, class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Transform(InputsT inputs, OutputT output,
                                                      NumItemsT num_items, TransformOp transform_op,
                                                      detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return Transform(unused.address, unused.bytes, inputs, output, num_items, transform_op, env);
  }

  /// The operator gets the items themselves, and may take their addresses.
  template <class InputsT, class OutputT, class NumItemsT, class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t TransformStableArgumentAddresses(
      void* d_temp_storage, size_t& temp_storage_bytes, InputsT inputs, OutputT output,
      NumItemsT num_items, TransformOp transform_op, hipStream_t stream = nullptr) {
    return transform<kByReference>(d_temp_storage, temp_storage_bytes, inputs, output, num_items,
                                   transform_op, stream);
  }
  template <class InputsT, class OutputT, class NumItemsT, class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t TransformStableArgumentAddresses(
      InputsT inputs, OutputT output, NumItemsT num_items, TransformOp transform_op,
      detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return TransformStableArgumentAddresses(unused.address, unused.bytes, inputs, output, num_items,
                                            transform_op, env);
  }

  /// `Transform` where `predicate(inputs[i]...)` holds. Elsewhere the operator is not called, and
  /// the output stays as it is.
  template <class InputsT, class OutputT, class NumItemsT, class Predicate, class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t TransformIf(void* d_temp_storage,
                                                        size_t& temp_storage_bytes, InputsT inputs,
                                                        OutputT output, NumItemsT num_items,
                                                        Predicate predicate,
                                                        TransformOp transform_op,
                                                        hipStream_t stream = nullptr) {
    return detail::storageless_call(d_temp_storage, temp_storage_bytes,
                                    is_valid(d_temp_storage, inputs, output, num_items), [&] {
                                      return detail::backend::transform_if(
                                          detail::as_inputs(inputs), detail::as_outputs(output),
                                          detail::signed_offset_t<NumItemsT>(num_items), predicate,
                                          transform_op, stream);
                                    });
  }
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
  template <class RandomAccessIteratorOut, class NumItemsT, class Value>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Fill(RandomAccessIteratorOut output,
                                                 NumItemsT num_items, Value value,
                                                 detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return Fill(unused.address, unused.bytes, output, num_items, value, env);
  }

 private:
  static constexpr bool kByReference = false;
  static constexpr bool kMayCopy = true;

  template <class Inputs, class Outputs, class Count>
  HIPCUB_HOST_DEVICE static bool is_valid(const void* storage, Inputs inputs, Outputs outputs,
                                          Count count) {
    return detail::is_valid_count(count) &&
           detail::holds_for_each(detail::as_inputs(inputs), [&](auto input) {
             return detail::holds_for_each(detail::as_inputs(outputs), [&](auto output) {
               return detail::Overlaps(storage).are_apart_or_same(input, output, int64_t(count));
             });
           });
  }

  template <bool MayCopy, class Inputs, class Output, class Count, class Op>
  HIPCUB_RUNTIME_FUNCTION static hipError_t transform(void* storage, size_t& bytes, Inputs inputs,
                                                      Output output, Count count, Op op,
                                                      hipStream_t stream) {
    const bool valid = is_valid(storage, inputs, output, count);
    return detail::storageless_call(storage, bytes, valid, [&] {
      return detail::backend::transform<MayCopy>(detail::as_inputs(inputs),
                                                 detail::as_outputs(output),
                                                 detail::signed_offset_t<Count>(count), op, stream);
    });
  }
};

END_HIPCUB_NAMESPACE
