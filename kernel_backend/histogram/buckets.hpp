// Counts far more bins than shared memory holds, without a global atomic for each sample.
//
// The bins of all channels are numbered consecutively. A bucket is a range of bins whose counters
// fit shared memory, and a batch is as many tiles as the temporary storage holds. For each batch:
//   1. `sort_tiles` sorts each tile's samples by bucket, and stores each sample's place within its
//      bucket in 16 bits.
//   2. `count_buckets` counts each bucket in shared memory, from its part of every tile, and adds
//      the counts to the output.
#pragma once

#include <cstdint>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/collectives/block_vote.hpp"
#include "hipcub_core/platform/fill_bytes.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "kernel_backend/histogram/target.hpp"
#include "kernel_backend/parts/block_scan.hpp"
#include "kernel_backend/parts/vector.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

using BucketTuning = tuning::HistogramBuckets;

enum class UseBuckets { kNo, kYes };

inline constexpr int kMaxBuckets = BucketTuning::kMaxBuckets;
inline constexpr int kTileThreads = BucketTuning::kTileThreads;
inline constexpr int kTileItems = BucketTuning::kTileItems;
inline constexpr int kTileSamples = kTileThreads * kTileItems;
// While a tile is sorted, each bucket has as many copies of its counter as fit into these.
inline constexpr int kTileCounters = 2 * kTileThreads;

struct Batch {
  uint16_t* places;       // kTileSamples for each tile, bucket after bucket.
  uint16_t* ends;         // For each tile, where each of the buckets ends.
  uint32_t* totals;       // The samples of each bucket, in all tiles.
  uint32_t* next_totals;  // The next batch's, which this one clears.
  int64_t first_tile;
  int tiles;
  int buckets;
  int bucket_bits;
};

// Finds the bins of this thread's samples of a tile, by their numbers across the channels. `common`
// gets those of the tile's first pixel.
template <class Image, class Target, int Active, int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void bin_tile(Image& image,
                                               const PerChannel<Target, Active>& targets,
                                               int64_t tile, int (&bins)[Items],
                                               int (&common)[Active]) {
  constexpr int kPixels = Items / Active;
  const int64_t first_pixel = tile * (kPixels * kTileThreads);
  const int pixels = int(smaller_of<int64_t>(image.pixels() - first_pixel, kPixels * kTileThreads));
  const int64_t row = image.rows == 1 ? 0 : first_pixel / image.row_pixels;
  const int64_t column = first_pixel - row * image.row_pixels;
  auto first = image.samples + (row * image.row_stride + column * Image::kChannels);

  PerChannel<typename Image::Sample, Items + Active> samples;
  const auto load = [&](auto offset_of) {
#pragma unroll
    for (int i = 0; i < Items + Active; ++i) {
      const int pixel = i < Items ? i / Active * kTileThreads + threadIdx.x : 0;
      samples[i] = first[offset_of(pixel) + i % Active];
    }
  };
  const int64_t left_in_row = image.row_pixels - column;
  if (left_in_row >= kPixels * kTileThreads) {
    load([](int pixel) { return pixel * Image::kChannels; });
  } else {
    // A pixel's index in the tile fits 16 bits, so a multiplication is enough to find its row.
    const auto width = uint32_t(smaller_of<int64_t>(image.row_pixels, 1 << 15));
    const uint32_t reciprocal = (1U << 31) / width + 1;
    const int64_t padding = image.row_stride - image.row_pixels * Image::kChannels;
    load([&](int pixel) {
      pixel = smaller_of(pixel, pixels - 1);
      const uint32_t rows = __umulhi(2 * (pixel + width - uint32_t(left_in_row)), reciprocal);
      return pixel * Image::kChannels + rows * padding;
    });
  }

  const int mine = divide_up(pixels - int(threadIdx.x), kTileThreads);
  visit_bins(targets, samples, [&](int i, int bin) {
    const Target& target = targets[i % Active];
    const int number = target.has(bin) ? target.first_slot + bin : kNoBin;
    if (i < Items) {
      bins[i] = i / Active < mine ? number : kNoBin;
    } else {
      common[i % Active] = number;
    }
  });
}

// Each block sorts one tile by counting:
//   1. Finds the samples' bins, and counts the samples of each bucket.
//   2. Turns those counts into offsets, and puts each sample at its bucket's next offset.
//   3. Writes out the sorted tile, and where each bucket ends in it.
// Each target's first_slot is the number of its first bin.
template <class Image, class Target, int Active>
__global__ __launch_bounds__(kTileThreads, BucketTuning::kTileBlocksPerProcessor) void sort_tiles(
    Image image, PerChannel<Target, Active> targets, Batch batch) {
  constexpr int kItems = kTileItems / Active * Active;
  __shared__ Vector16 sorted[kTileSamples / 8];
  __shared__ uint32_t counters[kTileCounters];
  __shared__ uint32_t wave_sums[kTileThreads / kNarrowestWarp];
  __shared__ uint32_t common_counts[Active];
  uint32_t* const my_counters = counters + 2 * threadIdx.x;
  my_counters[0] = my_counters[1] = 0;
  if (threadIdx.x < Active) common_counts[threadIdx.x] = 0;
  prepare_binners(targets);
  __syncthreads();

  int bins[kItems];
  int common[Active];
  bin_tile(image, targets, batch.first_tile + blockIdx.x, bins, common);

  // If one bin has most of the samples, the first pixel is likely to be in it. So the samples in
  // the first pixel's bins are counted here, and left out of the sort.
  uint32_t my_common[Active] = {};
  int signs = -1;  // Stays negative if this thread has no sample left to sort.
#pragma unroll
  for (int i = 0; i < kItems; ++i) {
    const bool is_common = bins[i] == common[i % Active];
    my_common[i % Active] += is_common;
    signs &= bins[i] = is_common ? kNoBin : bins[i];
  }
#pragma unroll
  for (int channel = 0; channel < Active; ++channel) {
    if (my_common[channel] != 0) atomicAdd(common_counts + channel, my_common[channel]);
  }

  const int copy_bits =
      bit_width(smaller_of(kTileCounters / batch.buckets, Tuning::kMaxCopies)) - 1;
  const auto take_place = [&](uint32_t bin) {
    const uint32_t my_copy = threadIdx.x & ((1 << copy_bits) - 1);
    return atomicAdd(counters + ((bin >> batch.bucket_bits << copy_bits) + my_copy), 1U);
  };
  if (signs >= 0) {
#pragma unroll
    for (const int bin : bins) {
      if (bin != kNoBin) take_place(bin);
    }
  }
  const bool has_others = any_in_block(signs >= 0);
#pragma unroll
  for (int channel = 0; channel < Active; ++channel) {
    const Target& target = targets[channel];
    if (threadIdx.x == 0 && common[channel] != kNoBin) {
      target.add(common[channel] - target.first_slot, common_counts[channel]);
    }
  }

  if (has_others) {
    const uint32_t first = my_counters[0];
    const uint32_t sum = first + my_counters[1];
    my_counters[0] = inclusive_block_sum(sum, wave_sums) - sum;
    my_counters[1] = my_counters[0] + first;
    __syncthreads();
#pragma unroll
    for (const int bin : bins) {
      if (bin < 0) continue;
      reinterpret_cast<uint16_t*>(sorted)[take_place(bin)] = bin & ((1 << batch.bucket_bits) - 1);
    }
    __syncthreads();
  }

  if (int(threadIdx.x) < batch.buckets) {
    const uint32_t begin = threadIdx.x == 0 ? 0 : counters[(threadIdx.x << copy_bits) - 1];
    const uint32_t end = counters[((threadIdx.x + 1) << copy_bits) - 1];
    batch.ends[blockIdx.x * batch.buckets + threadIdx.x] = uint16_t(end);
    if (end != begin) atomicAdd(batch.totals + threadIdx.x, end - begin);
  }
  auto* const places =
      reinterpret_cast<Vector16*>(batch.places + size_t{blockIdx.x} * kTileSamples);
  const uint32_t used = counters[kTileCounters - 1];
  for (uint32_t i = threadIdx.x; 8 * i < used; i += kTileThreads) places[i] = sorted[i];
}

// Counts `bucket` in the tiles [first, first + share) of every round. Each tile gets a group of
// threads, whose size suits the bucket's average part of a tile.
HIPCUB_DEVICE inline void count_bucket(const Batch& batch, int bucket, int first, int share,
                                       uint32_t* counters) {
  constexpr int kLoads = BucketTuning::kLoads;
  const int rounds_of_loads = batch.totals[bucket] / batch.tiles / (8 * kLoads);
  const int group = 1 << bit_width(rounds_of_loads);
  for (int turn = threadIdx.x / group;; turn += kThreads / group) {
    const int tile = turn / share * BucketTuning::kTilesPerRound + first + turn % share;
    if (tile >= batch.tiles) return;
    const uint16_t* const ends = batch.ends + tile * batch.buckets + bucket;
    const uint32_t begin = bucket == 0 ? 0 : ends[-1];
    const uint32_t end = ends[0];
    const auto* const vectors =
        reinterpret_cast<const Vector16*>(batch.places + size_t(tile) * kTileSamples);
    for (uint32_t at = begin / 8 + threadIdx.x % group; 8 * at < end; at += kLoads * group) {
      Vector16 loaded[kLoads];
#pragma unroll
      for (int i = 0; i < kLoads; ++i)
        loaded[i] = vectors[smaller_of(at + i * group, (end - 1) / 8)];
#pragma unroll
      for (int i = 0; i < kLoads; ++i) {
        const uint32_t start = 8 * (at + i * group);
        if (start >= end) break;
        const auto places = bit_cast<PerChannel<uint16_t, 8>>(loaded[i]);
#pragma unroll
        for (int j = 0; j < 8; ++j) {
          const bool mine = start + j - begin < end - begin;
          atomicAdd(counters + (mine ? places[j] : 1 << batch.bucket_bits), 1U);
        }
      }
    }
  }
}

// The buckets' work is laid end to end, and each block takes an equal part of it. So a block may
// count several buckets, and several blocks may share one.
template <class Target, int Active>
__global__ __launch_bounds__(kThreads, 1) void count_buckets(PerChannel<Target, Active> targets,
                                                             Batch batch) {
  const int bucket_bins = 1 << batch.bucket_bits;
  uint32_t* const counters = shared_words();
  uint32_t* const work_ends = counters + bucket_bins + 1;
  uint32_t work = int(threadIdx.x) < batch.buckets ? batch.totals[threadIdx.x] : 0;
  if (work != 0) {
    work += BucketTuning::kWorkPerTile * batch.tiles + BucketTuning::kWorkPerBin * bucket_bins;
  }
  work = inclusive_block_sum(work, counters);
  if (threadIdx.x < kMaxBuckets) work_ends[threadIdx.x] = work;
  if (blockIdx.x == 0 && threadIdx.x < kMaxBuckets) batch.next_totals[threadIdx.x] = 0;
  __syncthreads();
  const uint32_t block_work = divide_up(work_ends[kMaxBuckets - 1], gridDim.x);
  const uint32_t my_begin = blockIdx.x * block_work;

  for (int bucket = 0; bucket < batch.buckets; ++bucket) {
    const uint32_t begin = bucket == 0 ? 0 : work_ends[bucket - 1];
    const uint32_t end = work_ends[bucket];
    if (begin == end || end <= my_begin || begin >= my_begin + block_work) continue;
    const auto tile_at = [&](uint32_t at) {
      const uint64_t done = smaller_of(larger_of(at, begin), end) - begin;
      return int(done * BucketTuning::kTilesPerRound / (end - begin));
    };
    const int first = tile_at(my_begin);
    const int share = tile_at(my_begin + block_work) - first;
    if (share == 0) continue;

    for (int i = threadIdx.x; i < bucket_bins; i += kThreads) counters[i] = 0;
    __syncthreads();
    count_bucket(batch, bucket, first, share, counters);
    __syncthreads();
#pragma unroll
    for (int channel = 0; channel < Active; ++channel) {
      const Target& target = targets[channel];
      for (int i = threadIdx.x; i < bucket_bins; i += kThreads) {
        const int bin = bucket * bucket_bins + i - target.first_slot;
        if (target.has(bin) && counters[i] != 0) target.add(bin, counters[i]);
      }
    }
  }
}

// Plans the batches of a call, takes their storage, and runs them.
template <class Image, int Active, UseBuckets Use>
class Buckets {
 public:
  static constexpr bool kAvailable =
      Use == UseBuckets::kYes && sizeof(typename Image::Sample) > 1 && Active <= kTileItems;

  Buckets() = default;

  HIPCUB_RUNTIME_FUNCTION Buckets(StorageParts& parts, const Image& image, int64_t total_bins,
                                  const DeviceLimits& device)
      : processors_(device.processors) {
    if constexpr (kAvailable) {
      const int64_t enough = larger_of(BucketTuning::kMinSamplesPerBin * total_bins,
                                       int64_t{processors_} << BucketTuning::kMaxBucketBits);
      if (total_bins < BucketTuning::kMinBins ||
          total_bins > kMaxBuckets << BucketTuning::kMaxBucketBits ||
          image.pixels() * Active < enough) {
        return;
      }
      tiles_ = divide_up<int64_t>(image.pixels(), kTileItems / Active * kTileThreads);
      const int64_t samples =
          processors_ * BucketTuning::batch_samples(total_bins, sizeof(typename Image::Sample));
      // The work of a batch is added up in 32 bits.
      const int64_t room = smaller_of(tiles_, smaller_of<int64_t>(samples, 1 << 30) / kTileSamples);
      batch_.tiles = int(divide_up(tiles_, divide_up(tiles_, room)));
      batch_.places = parts.take<uint16_t>(room * kTileSamples);
      batch_.ends = parts.take<uint16_t>(room * kMaxBuckets);
      batch_.totals = parts.take<uint32_t>(kMaxBuckets);
      batch_.next_totals = parts.take<uint32_t>(kMaxBuckets);

      // Buckets grow until there are no more of them than banks of shared memory. Fewer would sort
      // no faster, and take longer to add to the output.
      for (int& bits = batch_.bucket_bits;; ++bits) {
        batch_.buckets = int(divide_up<int64_t>(total_bins, int64_t{1} << bits));
        if (batch_.buckets <= Tuning::kMaxCopies || bits == BucketTuning::kMaxBucketBits) break;
        if (shared_bytes(bits + 1) > device.shared_bytes) break;
      }
    }
  }

  HIPCUB_RUNTIME_FUNCTION bool are_usable() const {
    return tiles_ > 0 && batch_.buckets <= kMaxBuckets;
  }

  // The counts must be clear and the tables built.
  template <class Target>
  HIPCUB_RUNTIME_FUNCTION hipError_t count(const Image& image, PerChannel<Target, Active> targets,
                                           hipStream_t stream) const {
    for (int i = 1; i < Active; ++i) {
      targets[i].first_slot = targets[i - 1].first_slot + targets[i - 1].bins;
    }
    HIPCUB_DETAIL_RETURN_ON_ERROR(
        clear_async(batch_.totals, sizeof(uint32_t) * kMaxBuckets, stream));
    for (Batch batch = batch_; batch.first_tile < tiles_; batch.first_tile += batch.tiles) {
      batch.tiles = int(smaller_of<int64_t>(batch.tiles, tiles_ - batch.first_tile));
      HIPCUB_DETAIL_RETURN_ON_ERROR(launch(sort_tiles<Image, Target, Active>,
                                           {batch.tiles, kTileThreads}, stream, image, targets,
                                           batch));
      HIPCUB_DETAIL_RETURN_ON_ERROR(launch(count_buckets<Target, Active>,
                                           {processors_, kThreads, shared_bytes(batch.bucket_bits)},
                                           stream, targets, batch));
      uint32_t* const used = batch.totals;
      batch.totals = batch.next_totals;
      batch.next_totals = used;
    }
    return hipSuccess;
  }

 private:
  HIPCUB_RUNTIME_FUNCTION static int shared_bytes(int bucket_bits) {
    return 4 * ((1 << bucket_bits) + 1 + kMaxBuckets);
  }

  int processors_ = 0;
  int64_t tiles_ = 0;
  Batch batch_{};  // The first.
};

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
