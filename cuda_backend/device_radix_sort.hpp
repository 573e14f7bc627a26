// CUB's radix sort, with two mends: for bit ranges of descending floats, and for sorts in place.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cub/device/device_radix_sort.cuh>
#include <type_traits>

#include "cuda_backend/item_limits.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/problem/radix_sort.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Key, class = void>
inline constexpr bool is_radix_key_v = false;
template <class Key>
inline constexpr bool is_radix_key_v<Key, std::void_t<typename vendor::Traits<Key>::UnsignedBits>> =
    true;

// CUB's pair sorts become its key sorts when the values are NullType.
template <class Vendor, class Problem, class... Arguments>
HIPCUB_RUNTIME_FUNCTION hipError_t sort_pairs(void* storage, size_t& bytes, const Problem& problem,
                                              Arguments... after_buffers) {
  const auto sort = [&](auto&&... arguments) {
    if constexpr (Problem::kOrder == SortOrder::Descending) {
      return to_hip_error(Vendor::SortPairsDescending(storage, bytes, arguments...));
    } else {
      return to_hip_error(Vendor::SortPairs(storage, bytes, arguments...));
    }
  };
  auto& keys = problem.keys;
  auto& values = problem.values;
  if constexpr (Problem::kPreserves) {
    return sort(keys.Current(), keys.Alternate(), values.Current(), values.Alternate(),
                after_buffers..., problem.bits.begin, problem.bits.end, problem.stream);
  } else {
    return sort(keys, values, after_buffers..., problem.bits.begin, problem.bits.end,
                problem.stream);
  }
}

template <class Problem>
HIPCUB_RUNTIME_FUNCTION hipError_t vendor_sort(void* storage, size_t& bytes,
                                               const Problem& problem) {
  using Vendor = vendor::DeviceRadixSort;
  const auto count = typename Problem::Offset(problem.count);
  if constexpr (Problem::kDecomposes) {
    return backend::sort_pairs<Vendor>(storage, bytes, problem, count, problem.decomposer);
  } else {
    return backend::sort_pairs<Vendor>(storage, bytes, problem, count);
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
template <class Problem>
HIPCUB_RUNTIME_FUNCTION hipError_t sort_reversed(void* storage, size_t& bytes,
                                                 const Problem& problem) {
  using Key = typename Problem::Key;
  using Value = typename Problem::Value;
  StorageParts parts(storage);
  DoubleBuffer<Key> keys = problem.keys;
  DoubleBuffer<Value> values = problem.values;
  if (Problem::kPreserves) {
    keys = {problem.keys.Alternate(), parts.take<Key>(problem.count)};
    values = {problem.values.Alternate(), parts.take<Value>(problem.value_count())};
  }
  // The result goes where the reversed input went.
  Key* const result_keys = keys.Current();
  Value* const result_values = values.Current();
  const auto reverse_to_result = [&](const Key* from_keys, const Value* from_values) {
    if (storage == nullptr) return hipSuccess;
    HIPCUB_DETAIL_RETURN_ON_ERROR(
        backend::reverse(from_keys, result_keys, problem.count, problem.stream));
    return backend::reverse(from_values, result_values, problem.count, problem.stream);
  };
  HIPCUB_DETAIL_RETURN_ON_ERROR(
      reverse_to_result(problem.keys.Current(), problem.values.Current()));
  HIPCUB_DETAIL_RETURN_ON_ERROR(parts.pass_rest_to(bytes, [&](void* rest, size_t& rest_bytes) {
    return backend::vendor_sort(
        rest, rest_bytes,
        problem.template with<SortInput::kOverwrite, SortOrder::Ascending>(keys, values));
  }));
  return reverse_to_result(keys.Current(), values.Current());
}

// Copies the current halves of `from`'s buffers, unless they are the targets or this is a size
// query.
template <class Problem>
HIPCUB_RUNTIME_FUNCTION hipError_t copy_current(const void* storage, const Problem& from,
                                                void* to_keys, void* to_values) {
  const auto copy = [&](const auto* items, void* to, int64_t count) {
    if (storage == nullptr || count == 0 || items == to) return hipSuccess;
    return to_hip_error(
        cudaMemcpyAsync(to, items, count * sizeof *items, cudaMemcpyDeviceToDevice, from.stream));
  };
  HIPCUB_DETAIL_RETURN_ON_ERROR(copy(from.keys.Current(), to_keys, from.count));
  return copy(from.values.Current(), to_values, from.value_count());
}

// The first of an odd number of CUB's passes would scatter onto what it reads. So the outputs and
// the storage become the halves of double buffers, which takes no other kernels.
template <class Problem>
HIPCUB_RUNTIME_FUNCTION hipError_t sort_in_place(void* storage, size_t& bytes,
                                                 const Problem& problem) {
  using Key = typename Problem::Key;
  using Value = typename Problem::Value;
  Key* const key_output = problem.keys.Alternate();
  Value* const value_output = problem.values.Alternate();
  StorageParts parts(storage);
  DoubleBuffer<Key> keys(key_output, parts.take<Key>(problem.count));
  DoubleBuffer<Value> values(value_output, parts.take<Value>(problem.value_count()));
  const auto sort = problem.template with<SortInput::kOverwrite>(keys, values);
  HIPCUB_DETAIL_RETURN_ON_ERROR(backend::copy_current(storage, problem, key_output, value_output));
  HIPCUB_DETAIL_RETURN_ON_ERROR(parts.pass_rest_to(bytes, [&](void* rest, size_t& rest_bytes) {
    return backend::vendor_sort(rest, rest_bytes, sort);
  }));
  return backend::copy_current(storage, sort, key_output, value_output);
}

struct RadixSort : VendorRoute {
  template <class Problem>
  static constexpr bool kTakes = Problem::template kFitsTiles<kLargestSortKey, kLargestSortValue>;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    if constexpr (Problem::kOrder == SortOrder::Descending && Problem::Fields::kHasFloat) {
      // Descending, CUB gives both zeros the bits of -0, which shows once some bits are left out.
      if (!problem.is_by_all_bits() && !problem.bits.is_empty() && problem.count > 0) {
        return backend::sort_reversed(storage, bytes, problem);
      }
    }
    if constexpr (Problem::kPreserves) {
      if (problem.is_in_place()) {
        // A size query with null pointers comes here too, and so must serve both cases.
        if (storage == nullptr) {
          HIPCUB_DETAIL_RETURN_ON_ERROR(backend::vendor_sort(nullptr, bytes, problem));
        }
        return backend::sort_in_place(storage, bytes, problem);
      }
    }
    return backend::vendor_sort(storage, bytes, problem);
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
