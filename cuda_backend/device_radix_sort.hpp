#pragma once

#include <cstddef>
#include <cstdint>
#include <cub/device/device_radix_sort.cuh>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/types/radix_key.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Key, class = void>
inline constexpr bool is_radix_key_v = false;
template <class Key>
inline constexpr bool is_radix_key_v<Key, std::void_t<typename vendor::Traits<Key>::UnsignedBits>> =
    true;

// CUB's pair sorts become its key sorts when the values are NullType.
template <SortOrder Order, class... Arguments>
HIPCUB_RUNTIME_FUNCTION hipError_t vendor_sort(Arguments&&... arguments) {
  if constexpr (Order == SortOrder::Descending) {
    return to_hip_error(vendor::DeviceRadixSort::SortPairsDescending(arguments...));
  } else {
    return to_hip_error(vendor::DeviceRadixSort::SortPairs(arguments...));
  }
}

template <SortOrder Order, SortInput Input, class Key, class Value, class Offset,
          class... Decomposer>
HIPCUB_RUNTIME_FUNCTION hipError_t sort_buffers(void* storage, size_t& bytes,
                                                DoubleBuffer<Key>& keys,
                                                DoubleBuffer<Value>& values, Offset count,
                                                BitRange bits, hipStream_t stream,
                                                Decomposer... decomposer) {
  if constexpr (Input == SortInput::kOverwrite) {
    return vendor_sort<Order>(storage, bytes, keys, values, count, decomposer..., bits.begin,
                              bits.end, stream);
  } else {
    return vendor_sort<Order>(storage, bytes, keys.Current(), keys.Alternate(), values.Current(),
                              values.Alternate(), count, decomposer..., bits.begin, bits.end,
                              stream);
  }
}

// `to` may be `from`.
template <class T>
__global__ void reverse_items(const T* from, T* to, uint64_t count) {
  const uint64_t front = uint64_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (2 * front >= count) return;
  const T front_item = from[front];
  const T back_item = from[count - 1 - front];
  to[front] = back_item;
  to[count - 1 - front] = front_item;
}

template <class T>
HIPCUB_RUNTIME_FUNCTION hipError_t reverse(const T* from, T* to, uint64_t count,
                                           hipStream_t stream) {
  if constexpr (std::is_same_v<T, NullType>) {
    return hipSuccess;
  } else {
    constexpr int kThreads = 512;
    const auto blocks = int(divide_up<uint64_t>(count, 2 * kThreads));
    return launch(reverse_items<T>, {blocks, kThreads}, stream, from, to, count);
  }
}

// A stable descending sort, as the reverse of the ascending sort of the reversed input.
template <SortInput Input, class Key, class Value, class Offset, class... Decomposer>
HIPCUB_RUNTIME_FUNCTION hipError_t sort_reversed(void* storage, size_t& bytes,
                                                 DoubleBuffer<Key>& keys,
                                                 DoubleBuffer<Value>& values, Offset count,
                                                 BitRange bits, hipStream_t stream,
                                                 Decomposer... decomposer) {
  constexpr bool kPreserve = Input == SortInput::kPreserve;
  StorageParts parts(storage);
  DoubleBuffer<Key> work_keys = keys;
  DoubleBuffer<Value> work_values = values;
  if (kPreserve) {
    work_keys = {keys.Alternate(), parts.take<Key>(count)};
    work_values = {values.Alternate(),
                   parts.take<Value>(std::is_same_v<Value, NullType> ? 0 : count)};
  }
  size_t sort_bytes = 0;
  const auto sort = [&](void* sort_storage) {
    return sort_buffers<SortOrder::Ascending, SortInput::kOverwrite>(
        sort_storage, sort_bytes, work_keys, work_values, count, bits, stream, decomposer...);
  };
  HIPCUB_DETAIL_RETURN_ON_ERROR(sort(nullptr));
  void* const sort_storage = parts.take<char>(sort_bytes);
  if (storage == nullptr) {
    bytes = parts.bytes();
    return hipSuccess;
  }

  // The result goes where the reversed input went.
  Key* const result_keys = work_keys.Current();
  Value* const result_values = work_values.Current();
  HIPCUB_DETAIL_RETURN_ON_ERROR(reverse(keys.Current(), result_keys, count, stream));
  HIPCUB_DETAIL_RETURN_ON_ERROR(reverse(values.Current(), result_values, count, stream));
  HIPCUB_DETAIL_RETURN_ON_ERROR(sort(sort_storage));
  HIPCUB_DETAIL_RETURN_ON_ERROR(reverse(work_keys.Current(), result_keys, count, stream));
  return reverse(work_values.Current(), result_values, count, stream);
}

template <class T>
HIPCUB_RUNTIME_FUNCTION hipError_t copy_unless_same(const T* from, T* to, uint64_t count,
                                                    hipStream_t stream) {
  if (std::is_same_v<T, NullType> || from == to) return hipSuccess;
  return to_hip_error(
      cudaMemcpyAsync(to, from, count * sizeof(T), cudaMemcpyDeviceToDevice, stream));
}

// The first of an odd number of CUB's passes would scatter onto what it reads. So the outputs and
// the storage become the halves of double buffers, which takes no other kernels.
template <SortOrder Order, class Key, class Value, class Offset, class... Decomposer>
HIPCUB_RUNTIME_FUNCTION hipError_t sort_in_place(void* storage, size_t& bytes,
                                                 DoubleBuffer<Key>& keys,
                                                 DoubleBuffer<Value>& values, Offset count,
                                                 BitRange bits, hipStream_t stream,
                                                 Decomposer... decomposer) {
  StorageParts parts(storage);
  DoubleBuffer<Key> work_keys(keys.Alternate(), parts.take<Key>(count));
  DoubleBuffer<Value> work_values(values.Alternate(),
                                  parts.take<Value>(std::is_same_v<Value, NullType> ? 0 : count));
  const auto copy_to_outputs = [&](const Key* from_keys, const Value* from_values) {
    if (storage == nullptr) return hipSuccess;
    HIPCUB_DETAIL_RETURN_ON_ERROR(copy_unless_same(from_keys, keys.Alternate(), count, stream));
    return copy_unless_same(from_values, values.Alternate(), count, stream);
  };
  HIPCUB_DETAIL_RETURN_ON_ERROR(copy_to_outputs(keys.Current(), values.Current()));
  HIPCUB_DETAIL_RETURN_ON_ERROR(parts.pass_rest_to(bytes, [&](void* rest, size_t& rest_bytes) {
    return sort_buffers<Order, SortInput::kOverwrite>(rest, rest_bytes, work_keys, work_values,
                                                      count, bits, stream, decomposer...);
  }));
  return copy_to_outputs(work_keys.Current(), work_values.Current());
}

template <SortOrder Order, SortInput Input, class Key, class Value, class Offset,
          class... Decomposer>
HIPCUB_RUNTIME_FUNCTION hipError_t radix_sort(void* storage, size_t& bytes, DoubleBuffer<Key>& keys,
                                              DoubleBuffer<Value>& values, Offset count,
                                              BitRange bits, hipStream_t stream,
                                              Decomposer... decomposer) {
  using Traits = RadixKey<Key, Decomposer...>;
  if constexpr (Order == SortOrder::Descending && Traits::kHasFloat) {
    // Descending, CUB gives both zeros the bits of -0, which shows once some bits are left out.
    if (!bits.covers(Traits::kWidth) && !bits.is_empty() && count > 0) {
      return sort_reversed<Input>(storage, bytes, keys, values, count, bits, stream, decomposer...);
    }
  }
  if constexpr (Input == SortInput::kPreserve) {
    if (is_in_place(keys, values)) {
      // A size query with null pointers comes here too, and so must serve both cases.
      if (storage == nullptr) {
        HIPCUB_DETAIL_RETURN_ON_ERROR((sort_buffers<Order, Input>(
            nullptr, bytes, keys, values, count, bits, stream, decomposer...)));
      }
      return sort_in_place<Order>(storage, bytes, keys, values, count, bits, stream, decomposer...);
    }
  }
  return sort_buffers<Order, Input>(storage, bytes, keys, values, count, bits, stream,
                                    decomposer...);
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
