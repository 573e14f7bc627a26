#pragma once

#include <cstddef>

#include "hipcub/core/launch.hpp"

BEGIN_HIPCUB_NAMESPACE

template <class OffsetT>
class GridQueue;

/// Calls FillAndResetDrain on the device.
template <class OffsetT>
__global__ void FillAndResetDrainKernel(GridQueue<OffsetT> queue, OffsetT num_items) {
  static_cast<void>(queue.FillAndResetDrain(num_items));
}

/// Holds only the counters; the items are the caller's. On the host its members queue work on the
/// stream, and in a kernel they act at once.
template <class OffsetT>
class GridQueue {
 public:
  /// The size of the storage that the constructor takes.
  HIPCUB_HOST_DEVICE static size_t AllocationSize() { return sizeof(Counters); }

  GridQueue() = default;
  HIPCUB_HOST_DEVICE GridQueue(void* d_storage) : counters_(static_cast<Counters*>(d_storage)) {}

  /// Prepares to drain `fill_size` items.
  HIPCUB_DEVICE hipError_t FillAndResetDrain(OffsetT fill_size, hipStream_t = nullptr) {
    *counters_ = {fill_size, 0};
    return hipSuccess;
  }
  HIPCUB_HOST hipError_t FillAndResetDrain(OffsetT fill_size, hipStream_t stream = nullptr) {
    // A captured copy would read this function's stack whenever the graph runs.
    return detail::launch(FillAndResetDrainKernel<OffsetT>, {1, 1}, stream, *this, fill_size);
  }

  /// Prepares to drain what was filled.
  HIPCUB_DEVICE hipError_t ResetDrain(hipStream_t = nullptr) {
    counters_->drained = 0;
    return hipSuccess;
  }
  HIPCUB_HOST hipError_t ResetDrain(hipStream_t stream = nullptr) {
    return hipMemsetAsync(&counters_->drained, 0, sizeof(OffsetT), stream);
  }

  /// Prepares to fill from the start.
  HIPCUB_DEVICE hipError_t ResetFill(hipStream_t = nullptr) {
    counters_->filled = 0;
    return hipSuccess;
  }
  HIPCUB_HOST hipError_t ResetFill(hipStream_t stream = nullptr) {
    return hipMemsetAsync(&counters_->filled, 0, sizeof(OffsetT), stream);
  }

  /// Reads how many items were filled. On the host, wait for the stream before using `fill_size`.
  HIPCUB_DEVICE hipError_t FillSize(OffsetT& fill_size, hipStream_t = nullptr) {
    fill_size = counters_->filled;
    return hipSuccess;
  }
  HIPCUB_HOST hipError_t FillSize(OffsetT& fill_size, hipStream_t stream = nullptr) {
    return hipMemcpyAsync(&fill_size, &counters_->filled, sizeof(OffsetT), hipMemcpyDeviceToHost,
                          stream);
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

  HIPCUB_DEVICE static OffsetT claim(OffsetT& counter, OffsetT count) {
    return __hip_atomic_fetch_add(&counter, count, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  }

  Counters* counters_ = nullptr;
};

END_HIPCUB_NAMESPACE
