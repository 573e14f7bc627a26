// The numbers of our histogram. The kernels were timed with them on an H100, where
// docs/performance.md compares them with CUB's. Not measured on AMD.
#pragma once

#include <cstdint>

#include "kernel_backend/tuning/speed_kernels.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::tuning {

struct Histogram : SpeedKernel {
  // Each processor runs one block, since every further block is one more set of counters to add to
  // the output. So that block is the largest there is.
  static constexpr int kThreads = 1024;

  // For the small kernels that go over the bins, and the most blocks of the one that clears them.
  static constexpr int kThreadsOverBins = 256;
  static constexpr int kClearBlocksPerProcessor = 16;
  // That kernel also prefetches samples, so many cache lines in each thread.
  static constexpr int kPrefetchesPerThread = 4;

  // What a thread loads before it uses any of it. Less leaves the memory system idle.
  static constexpr int kBytesInFlight = 64;
  // A thread holds a whole pack in registers. Pixels with larger packs are loaded sample by sample.
  static constexpr int kMaxPackBytes = 2 * kBytesInFlight;
  // Long stripes of a row are a multiple of so many loads, which makes them whole cache lines.
  static constexpr int kStripeMultiple = 64;
  // Samples that are loaded one by one share an address computation in chunks of about this many,
  // because that computation costs more than counting a sample.
  static constexpr int kSamplesPerChunk = 4;
  // So many samples are looked up before a branch, which would make each look-up wait for the last.
  static constexpr int kLookUpsInFlight = 4;

  // How much of the L2 cache keeps its contents while samples stream through it.
  HIPCUB_HOST_DEVICE static constexpr int resident_bytes(int l2_bytes) { return l2_bytes / 5 * 2; }

  // Counting in shared memory.

  // One copy of a counter for each bank, so that no input causes a bank conflict.
  static constexpr int kMaxCopies = 32;
  // Copies must be cleared and added up, so a block gets one for at least this many samples.
  static constexpr int kMinSamplesPerCopy = 8;
  // Shared memory comes out of the L1 cache, which the loads in flight need too. Samples of one
  // byte get more, since they make four times the atomics for each load.
  template <class Sample>
  static constexpr int kMaxBytesForCopies = (sizeof(Sample) == 1 ? 128 : 64) * 1024;
  // A sample outside the bins goes to one of these, which is cheaper than a branch round the
  // atomic.
  static constexpr int kSpareCounters = 32;
  // With more passes, reading the samples again costs more than counting in global memory.
  static constexpr int kMaxSharedPasses = 4;
  // Several passes clear and add up all bins in every block. With more of those counters for each
  // sample than this, that does not pay.
  static constexpr int kMaxCountersPerSample = 4;
  // One block counts about this many bytes in the time that a second launch takes. Clearing a bin
  // and adding it to the output takes about as long as kBytesPerBin of them.
  static constexpr int kMaxBytesForOneBlock = 96 * 1024;
  static constexpr int kBytesPerBin = 16;

  // Counting in global memory.

  // The cache for frequent bins takes 8 bytes a slot, so every launch has room for it.
  static constexpr int kCacheSlots = 4096;
  // Passes keep the counters in the L2 cache. With more passes, or fewer samples for each bin,
  // reading the samples again costs more than that saves.
  static constexpr int kMaxGlobalPasses = 16;
  static constexpr int kMinSamplesPerBinForPasses = 2;
};

// The table of cells by which a sample finds its bin among arbitrary levels.
struct HistogramCells {
  // The most cells that a channel gets. With 32 for each bin, evenly spread levels rarely share
  // one. But each takes a search to build, which under 64 pixels for each do not repay, and in
  // global memory they must fit the L2 cache.
  HIPCUB_HOST_DEVICE static int capacity(int64_t bins, int64_t pixels) {
    const int64_t ample = smaller_of<int64_t>(smaller_of(32 * bins, pixels / 64), 1 << 20);
    return int(larger_of(ample, smaller_of<int64_t>(2 * bins, 1 << 21)));
  }

  // With up to so many levels in a cell, a search in shared memory takes less time than one look-up
  // in global memory.
  static constexpr int kMaxLevelsPerSharedCell = 256;
  // Shared memory serves this many bytes at once, so a cell's copies need span no more.
  static constexpr int kMaxBytesOfCopies = 128;

  // Into how many parts to cut the bins, if their counters and levels take `bytes`. Up to three
  // parts that fit shared memory take less time than one pass with look-ups in global memory, but
  // three only if they leave room for plenty of cells. Each part leaves at least 1/32.
  HIPCUB_HOST_DEVICE static int parts(int64_t bytes, int shared_bytes) {
    if (3 * bytes > 8 * int64_t{shared_bytes}) return 1;
    return int(divide_up<int64_t>(bytes, shared_bytes / 32 * 31));
  }
};

struct HistogramBuckets {
  // Up to so many passes in shared memory cost less than the buckets. A pass over a range costs
  // more than one over even bins.
  static constexpr int kCheapEvenPasses = 2;
  static constexpr int kCheapRangePasses = 1;

  // Fewer bins take few passes. The number is fixed, because the storage must not depend on the
  // shared memory, which a call from a kernel has less of.
  static constexpr int kMinBins = 1 << 16;
  // The counters of the largest bucket take 128 KB of shared memory.
  static constexpr int kMaxBucketBits = 15;
  static constexpr int kMaxBuckets = 256;
  // Each batch adds a bucket to the output from every processor. That pays from so many samples for
  // each bin, given also the largest bucket's worth for each processor.
  static constexpr int kMinSamplesPerBin = 4;

  // The kernel that sorts tiles. A place in a tile must fit 16 bits.
  static constexpr int kTileThreads = 512;
  static constexpr int kTileItems = 16;
  static constexpr int kTileBlocksPerProcessor = 2;

  // The samples of a batch, for each processor. This keeps the storage near that of CUB, which has
  // all bins for each of its blocks, and for 2-byte samples only one block for each processor.
  HIPCUB_HOST_DEVICE static int64_t batch_samples(int64_t bins, int sample_bytes) {
    return smaller_of<int64_t>((sample_bytes == 2 ? 2 : 3) * bins, 1 << 20);
  }

  // The blocks that share a bucket split every so many tiles among them, so that sorted input keeps
  // them all busy.
  static constexpr int kTilesPerRound = 256;
  // The vectors that a thread has in flight while it counts a bucket.
  static constexpr int kLoads = 4;
  // The work of visiting a tile, and of a bucket's bin, in units of counting one sample.
  static constexpr int kWorkPerTile = 64;
  static constexpr int kWorkPerBin = 2;
};

}  // namespace detail::tuning
END_HIPCUB_NAMESPACE
