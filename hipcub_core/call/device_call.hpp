// What every device-wide call has in common: the item count and the temporary storage.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <type_traits>
#include <utility>

#include "hipcub_core/platform/pending_error.hpp"
#include "hipcub_core/platform/runtime.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class T>
inline constexpr bool is_count_v = std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <class T, class = void>
struct IsIterator : std::false_type {};
template <class T>
struct IsIterator<T, std::void_t<decltype(*std::declval<T&>())>> : std::true_type {};

// Tells overloads apart by where they have their count, and where an output.
template <class Count, class... Outputs>
using if_count_t =
    std::enable_if_t<is_count_v<Count> && (IsIterator<Outputs>::value && ...), hipError_t>;

// Both vendors compile faster kernels for a 32-bit count.
template <class Count>
using offset_t = std::conditional_t<sizeof(Count) <= 4, uint32_t, uint64_t>;

// For the calls whose offsets are signed.
template <class Count>
using signed_offset_t =
    std::conditional_t<sizeof(Count) < 4 || std::is_same_v<Count, int32_t>, int32_t, int64_t>;

// CUB numbers its tiles with an int. Only the plain reductions have no tiles to number.
inline constexpr int64_t kMaxItems = int64_t{1} << 40;

// A 64-bit unsigned count with its top bit set is a negative one that was converted.
template <class Count>
HIPCUB_HOST_DEVICE constexpr bool is_valid_count(Count count, int64_t limit = kMaxItems) {
  return static_cast<int64_t>(count) >= 0 && static_cast<int64_t>(count) <= limit;
}

inline constexpr size_t kStorageAlignment = 256;

HIPCUB_HOST_DEVICE constexpr size_t align_storage(size_t bytes) {
  return (bytes + kStorageAlignment - 1) / kStorageAlignment * kStorageAlignment;
}

// With HIPCUB_DEBUG_SYNC a call from the host waits for its kernels, and returns their errors too.
HIPCUB_RUNTIME_FUNCTION inline hipError_t finish_call(hipError_t error) {
#if defined(HIPCUB_DEBUG_SYNC) && !defined(__CUDA_ARCH__)
  if (error == hipSuccess) error = hipDeviceSynchronize();
  printf("hipcub: device call finished: %s\n", hipGetErrorString(error));
#endif
  return error;
}

// Who refuses too little storage. Repeating the size query is simplest, but some of the vendors'
// queries take a microsecond. A call may check for itself if it asks for at least one byte, and
// refuses exactly what is less than it asked for before it queues anything.
enum class SizeCheck { kRepeatQuery, kLeftToCall };

// The two-phase protocol. `call(storage, bytes)` follows it loosely, as the vendors do: given null
// it may set `bytes`; otherwise it gets aligned storage of that size, and need check nothing.
template <SizeCheck Check = SizeCheck::kRepeatQuery, class Call>
HIPCUB_RUNTIME_FUNCTION hipError_t device_call(void* storage, size_t& storage_bytes,
                                               bool arguments_are_valid, Call call) {
  if (storage == nullptr) storage_bytes = 1;
  if (!arguments_are_valid) return hipErrorInvalidValue;
  return without_pending_error([&] {
    size_t bytes = 0;
    if (Check == SizeCheck::kLeftToCall && storage != nullptr) {
      bytes = storage_bytes > kStorageAlignment ? storage_bytes - kStorageAlignment : 1;
    } else {
      HIPCUB_DETAIL_RETURN_ON_ERROR(call(nullptr, bytes));
    }
    const size_t bytes_at_any_address = bytes + kStorageAlignment;
    if (storage == nullptr) {
      storage_bytes = bytes_at_any_address;
      return hipSuccess;
    }
    if (storage_bytes < bytes_at_any_address) return hipErrorInvalidValue;

    const auto address = reinterpret_cast<uintptr_t>(storage);
    return finish_call(
        call(static_cast<char*>(storage) + (align_storage(address) - address), bytes));
  });
}

// The same protocol for a call that needs no storage, and so is `call()`.
template <class Call>
HIPCUB_RUNTIME_FUNCTION hipError_t storageless_call(void* storage, size_t& storage_bytes,
                                                    bool arguments_are_valid, Call call) {
  if (storage == nullptr) storage_bytes = 1;
  if (!arguments_are_valid || storage_bytes == 0) return hipErrorInvalidValue;
  return storage == nullptr ? hipSuccess
                            : without_pending_error([&] { return finish_call(call()); });
}

// What the one-phase form of such a call passes to its two-phase form.
struct UnusedStorage {
  size_t bytes = 1;
  void* address = &bytes;
};

// Hands out aligned parts of the temporary storage. In a size query it only adds them up.
class StorageParts {
 public:
  HIPCUB_HOST_DEVICE explicit StorageParts(void* storage) : storage_(static_cast<char*>(storage)) {}

  template <class T>
  HIPCUB_HOST_DEVICE T* take(size_t count) {
    const size_t offset = align_storage(bytes_);
    bytes_ = offset + count * sizeof(T);
    return storage_ == nullptr ? nullptr : reinterpret_cast<T*>(storage_ + offset);
  }

  // Runs the two-phase `call(rest, rest_bytes)` on what is left of `total_bytes`. In a size query
  // it raises `total_bytes` to what the parts and the call need.
  template <class Call>
  HIPCUB_RUNTIME_FUNCTION hipError_t pass_rest_to(size_t& total_bytes, Call call) {
    char* const rest = take<char>(0);
    size_t rest_bytes = storage_ == nullptr ? 0 : total_bytes - bytes_;
    HIPCUB_DETAIL_RETURN_ON_ERROR(call(rest, rest_bytes));
    if (storage_ == nullptr && total_bytes < bytes_ + rest_bytes) total_bytes = bytes_ + rest_bytes;
    return hipSuccess;
  }

  HIPCUB_HOST_DEVICE size_t bytes() const { return bytes_; }

 private:
  char* storage_;
  size_t bytes_ = 0;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
