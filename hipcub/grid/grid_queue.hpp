// GridQueue<OffsetT>: two counters in device memory, by which a grid fills a queue or drains one.
#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/platform/pending_error.hpp"

BEGIN_HIPCUB_NAMESPACE

template <class OffsetT>
class GridQueue;

/// A kernel that calls `queue.FillAndResetDrain(num_items)`.
template <class OffsetT>
__global__ void FillAndResetDrainKernel(GridQueue<OffsetT> queue, OffsetT num_items) {
  static_cast<void>(queue.FillAndResetDrain(num_items));
}

namespace detail {
template <class OffsetT>
__global__ void clear_queue_counter(OffsetT* counter) {
  *counter = 0;
}
}  // namespace detail

/// Two counters in device memory, by which a grid fills a queue or drains one. The items are the
/// caller's. On the host the members queue work on the stream, and in a kernel they act at once.
template <class OffsetT>
class GridQueue {
 public:
  /// The size of the storage that the constructor takes.
  HIPCUB_HOST_DEVICE static size_t AllocationSize() { return sizeof(Counters); }

  /// Has no counters. Assign it a queue that has.
  GridQueue() = default;
  /// Keeps its counters in `AllocationSize()` bytes of device memory.
  HIPCUB_HOST_DEVICE GridQueue(void* d_storage) : counters_(static_cast<Counters*>(d_storage)) {}

  /// Prepares to drain `fill_size` items.
  HIPCUB_HOST_DEVICE hipError_t FillAndResetDrain(OffsetT fill_size,
                                                  [[maybe_unused]] hipStream_t stream = nullptr) {
    // Named in both passes, so that the device has it.
    [[maybe_unused]] const auto kernel = &FillAndResetDrainKernel<OffsetT>;
#if defined(__HIP_DEVICE_COMPILE__) || defined(__CUDA_ARCH__)
    *counters_ = {fill_size, 0};
    return hipSuccess;
#else
    // The vendors queue a copy from their own stack, which a graph would read whenever it runs.
    return detail::without_pending_error(
        [&] { return detail::launch(kernel, {1, 1}, stream, *this, fill_size); });
#endif
  }

  /// Prepares to drain what was filled.
  HIPCUB_HOST_DEVICE hipError_t ResetDrain(hipStream_t stream = nullptr) {
    return clear(&counters_->drained, stream);
  }

  /// Prepares to fill from the start.
  HIPCUB_HOST_DEVICE hipError_t ResetFill(hipStream_t stream = nullptr) {
    return clear(&counters_->filled, stream);
  }

  /// Reads how many items were filled. On the host, wait for the stream before using `fill_size`.
  HIPCUB_HOST_DEVICE hipError_t FillSize(OffsetT& fill_size,
                                         [[maybe_unused]] hipStream_t stream = nullptr) {
#if defined(__HIP_DEVICE_COMPILE__) || defined(__CUDA_ARCH__)
    fill_size = counters_->filled;
    return hipSuccess;
#else
    return hipMemcpyAsync(&fill_size, &counters_->filled, sizeof(OffsetT), hipMemcpyDeviceToHost,
                          stream);
#endif
  }

  /// Claims `num_items` to read, and returns the offset of the first. It may lie past the end.
  HIPCUB_DEVICE OffsetT Drain(OffsetT num_items) { return claim(counters_->drained, num_items); }

  /// Claims room for `num_items`, and returns its offset.
  HIPCUB_DEVICE OffsetT Fill(OffsetT num_items) { return claim(counters_->filled, num_items); }

 private:
  struct Counters {
    OffsetT filled;
    OffsetT drained;
  };

  HIPCUB_HOST_DEVICE static hipError_t clear(OffsetT* counter,
                                             [[maybe_unused]] hipStream_t stream) {
    [[maybe_unused]] const auto kernel = &detail::clear_queue_counter<OffsetT>;
#if defined(__HIP_DEVICE_COMPILE__) || defined(__CUDA_ARCH__)
    *counter = 0;
    return hipSuccess;
#else
    return detail::without_pending_error(
        [&] { return detail::launch(kernel, {1, 1}, stream, counter); });
#endif
  }

  // CUDA has no atomicAdd for the other integers of 64 bits.
  HIPCUB_DEVICE static OffsetT claim(OffsetT& counter, OffsetT count) {
    using Word = std::conditional_t<std::is_integral_v<OffsetT> && sizeof(OffsetT) == 8,
                                    unsigned long long, OffsetT>;
    return OffsetT(atomicAdd(reinterpret_cast<Word*>(&counter), Word(count)));
  }

  Counters* counters_ = nullptr;
};

END_HIPCUB_NAMESPACE
