// A barrier across all blocks of a grid. CUB 3 dropped it, so it is ours on both vendors.
#pragma once

#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub_core/platform/fence.hpp"
#include "hipcub_core/platform/runtime.hpp"

BEGIN_HIPCUB_NAMESPACE

/// A barrier across all blocks of a grid. A kernel takes it by value, from a GridBarrierLifetime.
/// It serves one launch at a time.
class GridBarrier {
 public:
  /// Waits for every thread of the grid, and makes their earlier writes visible. All blocks must be
  /// on the device at once. A grid of more threads than the device holds fails an assertion.
  HIPCUB_DEVICE void Sync() const {
    ::crosscub::detail::full_fence();
    __syncthreads();
    if (threadIdx.x == 0 && threadIdx.y == 0 && threadIdx.z == 0) arrive_and_wait();
    __syncthreads();
  }

 protected:
  struct State {
    unsigned arrived;
    unsigned round;
  };

  State* state_ = nullptr;
  unsigned resident_threads_ = 0;  // The most that the device runs at once.

 private:
  HIPCUB_DEVICE void arrive_and_wait() const {
    const volatile unsigned& round = state_->round;
    const unsigned this_round = round;
    ::crosscub::detail::full_fence();
    const unsigned last_block = gridDim.x * gridDim.y * gridDim.z - 1;
    if ((uint64_t{last_block} + 1) * blockDim.x * blockDim.y * blockDim.z > resident_threads_) {
      __assert_fail(
          "GridBarrier would hang: the grid has more threads than the device runs at once",
          __FILE__, __LINE__, "Sync");
    }
    // The count wraps to zero as the last block arrives, ready for the next round.
    if (atomicInc(&state_->arrived, last_block) == last_block) {
      ::crosscub::detail::full_fence();
      atomicAdd(&state_->round, 1U);
    }
    while (round == this_round) {
    }
    ::crosscub::detail::full_fence();
  }
};

/// Owns a barrier's device memory. Pass it to a kernel that takes a GridBarrier.
class GridBarrierLifetime : public GridBarrier {
 public:
  /// Has no memory until `Setup`.
  GridBarrierLifetime() = default;
  GridBarrierLifetime(const GridBarrierLifetime&) = delete;
  GridBarrierLifetime& operator=(const GridBarrierLifetime&) = delete;
  /// Frees the memory.
  virtual ~GridBarrierLifetime() { static_cast<void>(HostReset()); }

  /// Allocates the memory on the current device, unless it has it. That serves any grid.
  hipError_t Setup(int /*sweep_grid_size*/) {
    if (state_ != nullptr) return hipSuccess;
    int device = 0;
    hipDeviceProp_t properties{};
    HIPCUB_DETAIL_RETURN_ON_ERROR(hipGetDevice(&device));
    HIPCUB_DETAIL_RETURN_ON_ERROR(hipGetDeviceProperties(&properties, device));
    resident_threads_ = properties.multiProcessorCount * properties.maxThreadsPerMultiProcessor;
    HIPCUB_DETAIL_RETURN_ON_ERROR(hipMalloc(reinterpret_cast<void**>(&state_), sizeof(State)));
    hipError_t error = hipMemset(state_, 0, sizeof(State));
    // The launch may be on a stream that does not wait for the default one.
    if (error == hipSuccess) error = hipStreamSynchronize(nullptr);
    if (error != hipSuccess) static_cast<void>(HostReset());
    return error;
  }

  /// Frees the memory.
  hipError_t HostReset() {
    State* const state = state_;
    state_ = nullptr;
    return state == nullptr ? hipSuccess : hipFree(state);
  }
};

END_HIPCUB_NAMESPACE
