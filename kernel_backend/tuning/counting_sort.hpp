// The numbers of the counting sort. It was timed with them on an H100. Not measured on AMD.
#pragma once

#include "kernel_backend/tuning/speed_kernels.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::tuning {

struct CountingSort : SpeedKernel {
  // The kernels do some work for each value that a key can have, which fewer keys do not repay.
  template <class Key>
  static constexpr int kMinKeys = int(32 * sizeof(Key)) << kBits<Key>;

  template <class Problem>
  HIPCUB_HOST_DEVICE static Counts wins(const Problem& /*problem*/, Device& /*device*/) {
    return Counts::from(kMinKeys<typename Problem::Key>);
  }

  // The largest block, since each block that sums the counts reads those of all blocks before it.
  static constexpr int kSumThreads = 1024;

  // A thread that writes keys makes two searches for all its vectors. So it gets several vectors,
  // but only once there are enough blocks to fill the device.
  static constexpr int kWriteThreads = 256;
  static constexpr int kWriteBlocksPerProcessor = 8;
  static constexpr int kMaxVectorsPerThread = 8;
};

}  // namespace detail::tuning
END_HIPCUB_NAMESPACE
