#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub/core/device_call.hpp"
#include "hipcub/tuple.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_transform.hpp"
#else
#include "cuda_backend/device_transform.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

/// Writes `transform_op(inputs[i]...)` to `output[i]`. The output may be one of the inputs, but
/// must not otherwise overlap them. These calls need no storage, so each also has a form without
/// it.
struct DeviceTransform {
  /// The operator may get copies of the items.
  template <class... RandomAccessIteratorsIn, class RandomAccessIteratorOut, class NumItemsT,
            class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Transform(void* d_temp_storage,
                                                      size_t& temp_storage_bytes,
                                                      tuple<RandomAccessIteratorsIn...> inputs,
                                                      RandomAccessIteratorOut output,
                                                      NumItemsT num_items, TransformOp transform_op,
                                                      hipStream_t stream = nullptr) {
    return detail::storageless_call(
        d_temp_storage, temp_storage_bytes, detail::is_valid_count(num_items), [&] {
          return detail::backend::transform<kMayCopy>(
              inputs, output, detail::signed_offset_t<NumItemsT>(num_items), transform_op, stream);
        });
  }
  template <class... RandomAccessIteratorsIn, class RandomAccessIteratorOut, class NumItemsT,
            class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Transform(tuple<RandomAccessIteratorsIn...> inputs,
                                                      RandomAccessIteratorOut output,
                                                      NumItemsT num_items, TransformOp transform_op,
                                                      hipStream_t stream = nullptr) {
    detail::UnusedStorage unused;
    return Transform(unused.address, unused.bytes, inputs, output, num_items, transform_op, stream);
  }

  /// The same for one input.
  template <class RandomAccessIteratorIn, class RandomAccessIteratorOut, class NumItemsT,
            class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Transform(void* d_temp_storage,
                                                      size_t& temp_storage_bytes,
                                                      RandomAccessIteratorIn input,
                                                      RandomAccessIteratorOut output,
                                                      NumItemsT num_items, TransformOp transform_op,
                                                      hipStream_t stream = nullptr) {
    return Transform(d_temp_storage, temp_storage_bytes, tuple<RandomAccessIteratorIn>(input),
                     output, num_items, transform_op, stream);
  }
  template <class RandomAccessIteratorIn, class RandomAccessIteratorOut, class NumItemsT,
            class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Transform(RandomAccessIteratorIn input,
                                                      RandomAccessIteratorOut output,
                                                      NumItemsT num_items, TransformOp transform_op,
                                                      hipStream_t stream = nullptr) {
    detail::UnusedStorage unused;
    return Transform(unused.address, unused.bytes, input, output, num_items, transform_op, stream);
  }

  /// The operator gets the items themselves, and may take their addresses.
  template <class... RandomAccessIteratorsIn, class RandomAccessIteratorOut, class NumItemsT,
            class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t TransformStableArgumentAddresses(
      void* d_temp_storage, size_t& temp_storage_bytes, tuple<RandomAccessIteratorsIn...> inputs,
      RandomAccessIteratorOut output, NumItemsT num_items, TransformOp transform_op,
      hipStream_t stream = nullptr) {
    return detail::storageless_call(
        d_temp_storage, temp_storage_bytes, detail::is_valid_count(num_items), [&] {
          return detail::backend::transform<kByReference>(
              inputs, output, detail::signed_offset_t<NumItemsT>(num_items), transform_op, stream);
        });
  }
  template <class... RandomAccessIteratorsIn, class RandomAccessIteratorOut, class NumItemsT,
            class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t TransformStableArgumentAddresses(
      tuple<RandomAccessIteratorsIn...> inputs, RandomAccessIteratorOut output, NumItemsT num_items,
      TransformOp transform_op, hipStream_t stream = nullptr) {
    detail::UnusedStorage unused;
    return TransformStableArgumentAddresses(unused.address, unused.bytes, inputs, output, num_items,
                                            transform_op, stream);
  }

  /// The same for one input.
  template <class RandomAccessIteratorIn, class RandomAccessIteratorOut, class NumItemsT,
            class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t TransformStableArgumentAddresses(
      void* d_temp_storage, size_t& temp_storage_bytes, RandomAccessIteratorIn input,
      RandomAccessIteratorOut output, NumItemsT num_items, TransformOp transform_op,
      hipStream_t stream = nullptr) {
    return TransformStableArgumentAddresses(d_temp_storage, temp_storage_bytes,
                                            tuple<RandomAccessIteratorIn>(input), output, num_items,
                                            transform_op, stream);
  }
  template <class RandomAccessIteratorIn, class RandomAccessIteratorOut, class NumItemsT,
            class TransformOp>
  HIPCUB_RUNTIME_FUNCTION static hipError_t TransformStableArgumentAddresses(
      RandomAccessIteratorIn input, RandomAccessIteratorOut output, NumItemsT num_items,
      TransformOp transform_op, hipStream_t stream = nullptr) {
    detail::UnusedStorage unused;
    return TransformStableArgumentAddresses(unused.address, unused.bytes, input, output, num_items,
                                            transform_op, stream);
  }

 private:
  static constexpr bool kByReference = false;
  static constexpr bool kMayCopy = true;
};

END_HIPCUB_NAMESPACE
