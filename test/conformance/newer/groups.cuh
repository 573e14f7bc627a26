#pragma once

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#if __has_include(<cuda/std/version>)
#include <cuda/atomic>
#endif

#include "threads.cuh"

namespace newer {

namespace cg = cooperative_groups;

template <unsigned Size>
__device__ cg::thread_block_tile<Size, cg::thread_block> tile() {
  return cg::tiled_partition<Size>(cg::this_thread_block());
}

// The sum of the thread numbers from `first` up to `end`.
inline int sum_of(int first, int end) { return (first + end - 1) * (end - first) / 2; }

THREADS_TEST(Tiles, KnowTheirPlaceByTheirType) {
  expect_in_threads(
      [] __device__(int /*t*/, int* /*cells*/) {
        const auto large = tile<128>();
        const cg::thread_block_tile<64> part = cg::tiled_partition<64>(large);
        using Small = decltype(cg::tiled_partition<8>(large));
        return 1000000 * large.meta_group_rank() + 100000 * part.meta_group_rank() +
               1000 * Small::meta_group_rank() + 100 * part.meta_group_size() + part.thread_rank();
      },
      [](int t) {
        return 1000000 * (t / 128) + 100000 * (t / 64 % 2) + 1000 * (t % 128 / 8) + 200 + t % 64;
      });
}

THREADS_TEST(Tiles, PartitionWithExplicitArguments) {
  expect_in_threads(
      [] __device__(int t, int* /*cells*/) {
        return 100 * cg::labeled_partition<int, 16, cg::thread_block>(tile<16>(), t % 4).size() +
               cg::binary_partition<8, cg::thread_block>(tile<8>(), t % 8 == 0).size();
      },
      [](int t) { return t % 8 == 0 ? 401 : 407; });
}

// The two tiles pass their barriers a different number of times.
THREADS_TEST(LargeTiles, SynchroniseByThemselves) {
  expect_in_threads(
      [] __device__(int t, int* cells) {
        const auto own = tile<128>();
        int value = t;
        for (unsigned round = 0; round < 2 + 3 * own.meta_group_rank(); ++round) {
          cells[t] = value;
          own.sync();
          value = cells[t / 128 * 128 + (t + 40) % 128];
          cg::sync(own);
        }
        return value;
      },
      [](int t) { return t < 128 ? (t + 80) % 128 : 128 + (t + 200) % 128; });
}

THREADS_TEST(LargeTiles, ShuffleAndVote) {
  expect_in_threads(
      [] __device__(int t, int* /*cells*/) {
        const auto own = tile<128>();
        const int shuffled = own.shfl(t, 70), any = own.any(t == 100), all = own.all(t != 100);
        return 100 * shuffled + 10 * any + all;
      },
      [](int t) { return t < 128 ? 7010 : 19801; });
}

THREADS_TEST(LargeTiles, ReduceAndScan) {
  expect_in_threads(
      [] __device__(int t, int* /*cells*/) { return cg::reduce(tile<64>(), t, cg::plus<int>()); },
      [](int t) { return sum_of(t / 64 * 64, t / 64 * 64 + 64); });
  expect_in_threads(
      [] __device__(int t, int* /*cells*/) { return cg::inclusive_scan(tile<256>(), t); },
      [](int t) { return sum_of(0, t + 1); });
  expect_in_threads(
      [] __device__(int t, int* /*cells*/) { return cg::exclusive_scan(tile<128>(), t); },
      [](int t) { return sum_of(t / 128 * 128, t); });
}

THREADS_TEST(Groups, ChooseOneThread) {
  expect_in_threads(
      [] __device__(int t, int* cells) {
        const auto own = tile<64>();
        cg::invoke_one(own, [=](int step) { atomicAdd(cells, step); }, 10);
        const int told = cg::invoke_one_broadcast(own, [=] { return t / 64; });
        cg::reduce_store_async(tile<32>(), cells + 1 + t / 32, t, cg::greater<int>());
        __syncthreads();
        return 1000 * cells[1 + t / 32] + cells[0] + told;
      },
      [](int t) { return 1000 * (t | 31) + 40 + t / 64; });
}

// On AMD, libcu++ is optional.
#if __has_include(<cuda/std/version>)
using Cell = cuda::atomic_ref<int, cuda::thread_scope_device>;

THREADS_TEST(Groups, ReduceIntoAtomics) {
  expect_in_threads(
      [] __device__(int t, int* cells) {
        auto* whole = reinterpret_cast<cuda::atomic<int, cuda::thread_scope_block>*>(cells);
        cg::reduce_update_async(tile<32>(), *whole, t, cg::plus<int>());
        cg::reduce_update_async(tile<64>(), Cell(cells[1]), t, cg::greater<int>());
        cg::reduce_update_async(tile<8>(), Cell(cells[2]), 1 << t % 4, cg::bit_or<int>());
        cg::reduce_update_async(tile<16>(), Cell(cells[3]), t + 1, cg::bit_xor<int>());
        if (t % 5 == 0)
          cg::reduce_update_async(cg::coalesced_threads(), Cell(cells[4]), -t, cg::less<int>());
        cg::reduce_store_async(tile<256>(), Cell(cells[5]), 2, cg::plus<int>());
        __syncthreads();
        return cells[t % 6];
      },
      [](int t) { return std::vector<int>{sum_of(0, 256), 255, 15, 256, -255, 512}[t % 6]; });
}

// Each tile has a counter of its own, from which its threads take places twice.
THREADS_TEST(Groups, ScanOnFromAtomics) {
  expect_in_threads(
      [] __device__(int t, int* cells) {
        const int first = cg::inclusive_scan_update(tile<64>(), Cell(cells[t / 64]), 2);
        __syncthreads();
        const int second = cg::exclusive_scan_update(tile<64>(), Cell(cells[t / 64]), 3);
        const int small =
            cg::exclusive_scan_update(tile<4>(), Cell(cells[8 + t / 4]), 1, cg::plus<int>());
        return 10000 * first + 10 * second + small;
      },
      [](int t) { return 20000 * (t % 64 + 1) + 10 * (128 + 3 * (t % 64)) + t % 4; });
}
#endif

THREADS_TEST(Groups, AClusterIsOneBlockByDefault) {
  expect_in_threads(
      [] __device__(int t, int* /*cells*/) {
        __shared__ int values[kThreads];
        const cg::cluster_group cluster = cg::this_cluster();
        const cg::thread_block block = cg::this_thread_block();
        values[t] = int(cluster.thread_rank());
        block.barrier_wait(block.barrier_arrive());
        const int mirrored = cluster.map_shared_rank(&values[0], 0)[255 - t];
        cluster.sync();
        return 1000 * mirrored + 100 * cluster.num_blocks() + cg::this_grid().thread_index().y;
      },
      [](int t) { return 1000 * (255 - t) + 100 + t / 16; });
}

}  // namespace newer
