#pragma once

#include <cuda_awbarrier_primitives.h>
#include <cuda_pipeline.h>

#include "threads.cuh"

namespace newer {

THREADS_TEST(VectorAtomics, AddEachMember) {
  expect_in_threads(
      [] __device__(int t, int* cells) {
        auto* four = reinterpret_cast<float4*>(cells);
        auto* two = reinterpret_cast<float2*>(cells + 4);
        atomicAdd(four, float4{1, 2, 3, float(t)});
        atomicAdd_block(two, float2{1, 2});
        atomicAdd_system(two, float2{3, 5});
        __syncthreads();
        const float4 a = atomicAdd(four, float4{});
        const float2 b = atomicAdd(two, float2{});
        const float sums[] = {a.x, a.y, a.z, a.w, b.x, b.y};
        return int(sums[t % 6]);
      },
      [](int t) { return std::vector<int>{256, 512, 768, 255 * 128, 4 * 256, 7 * 256}[t % 6]; });
}

THREADS_TEST(OrderedAtomics, Update) {
  expect_in_threads(
      [] __device__(int t, int* cells) {
        auto* bits = reinterpret_cast<unsigned*>(cells);
        auto* real = reinterpret_cast<double*>(cells + 8);
        __nv_atomic_add(cells, t, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_BLOCK);
        __nv_atomic_fetch_sub(cells + 1, 2, __NV_ATOMIC_ACQ_REL, __NV_THREAD_SCOPE_DEVICE);
        __nv_atomic_min(cells + 2, 9 - t, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_CLUSTER);
        __nv_atomic_fetch_max(bits + 3, unsigned(9 - t), __NV_ATOMIC_SEQ_CST,
                              __NV_THREAD_SCOPE_SYSTEM);
        __nv_atomic_or(bits + 4, 1U << t % 8, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
        __nv_atomic_xor(bits + 5, unsigned(t + 1), __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
        __nv_atomic_add(real, 0.5, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
        __syncthreads();
        if (t == 0)
          cells[6] =
              __nv_atomic_fetch_and(bits + 4, 0x3cU, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_BLOCK);
        __syncthreads();
        return t % 8 == 7 ? int(*real) : cells[t % 8];
      },
      [](int t) {
        return std::vector<int>{255 * 128, -512, -246, -1, 0x3c, 256, 0xff, 128}[t % 8];
      });
}

THREADS_TEST(OrderedAtomics, Exchange) {
  expect_in_threads(
      [] __device__(int t, int* cells) {
        auto* cell = reinterpret_cast<long long*>(cells) + t;
        long long value = t, seen = 0, wrong = -1;
        __nv_atomic_store(cell, &value, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_DEVICE);
        value = __nv_atomic_exchange_n(cell, 1000LL, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
        __nv_atomic_exchange(cell, &value, &seen, __NV_ATOMIC_ACQ_REL, __NV_THREAD_SCOPE_DEVICE);
        const bool first =
            __nv_atomic_compare_exchange_n(cell, &wrong, 5LL, false, __NV_ATOMIC_RELAXED,
                                           __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
        const bool second =
            __nv_atomic_compare_exchange(cell, &wrong, &seen, false, __NV_ATOMIC_ACQ_REL,
                                         __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_DEVICE);
        __nv_atomic_load(cell, &value, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_DEVICE);
        return !first && second ? value + wrong : -1;
      },
      [](int t) { return 1000 + t; });
}

// Each run of 64 threads waits for the one before it.
THREADS_TEST(OrderedAtomics, PublishPlainWrites) {
  expect_in_threads(
      [] __device__(int t, int* cells) {
        int* const flags = cells + kThreads;
        int sum = 1;
        if (t >= 64) {
          while (__nv_atomic_load_n(flags + t - 64, __NV_ATOMIC_ACQUIRE,
                                    __NV_THREAD_SCOPE_DEVICE) == 0) {
          }
          sum += cells[t - 64];
        }
        cells[t] = sum;
        __nv_atomic_thread_fence(__NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_DEVICE);
        __nv_atomic_store_n(flags + t, 1, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
        return sum;
      },
      [](int t) { return t / 64 + 1; });
}

THREADS_TEST(ByteSwaps, ReverseEachWidth) {
  expect_in_threads(
      [] __device__(int t, int* /*cells*/) {
        return __nv_bswap64(t + 0x100) + __nv_bswap32(t) + __nv_bswap16(t);
      },
      [](int t) { return (1ULL * t << 56) + (1ULL << 48) + (1ULL * t << 24) + (t << 8); });
}

THREADS_TEST(Pipelines, CopyAndFillWithZeros) {
  expect_in_threads(
      [] __device__(int t, int* cells) {
        __shared__ int4 staged[kThreads];
        staged[t] = {1, 1, 1, 1};
        reinterpret_cast<int4*>(cells)[t] = {2, 3, 4, 5};
        __barrier_sync(0);
        if (t % 4 == 0) __pipeline_memcpy_async(&staged[t], cells + 4 * t, 4);
        if (t % 4 == 1) __pipeline_memcpy_async(&staged[t], cells + 4 * t, 8);
        if (t % 4 == 2) __pipeline_memcpy_async(&staged[t], cells + 4 * t, 16);
        if (t % 4 == 3) __pipeline_memcpy_async(&staged[t], cells + 4 * t, 16, 8);
        __pipeline_commit();
        __pipeline_wait_prior(0);
        return 1000 * staged[t].x + 100 * staged[t].y + 10 * staged[t].z + staged[t].w;
      },
      [](int t) { return std::vector<int>{2111, 2311, 2345, 2300}[t % 4]; });
}

// Half of the threads leave after the first phase.
THREADS_TEST(SplitBarriers, OrderEachPhase) {
  expect_in_threads(
      [] __device__(int t, int* cells) {
        __shared__ __mbarrier_t barrier;
        __shared__ int staged[kThreads];
        if (t == 0) __mbarrier_init(&barrier, kThreads);
        cells[t] = t;
        __syncthreads();
        __pipeline_memcpy_async(&staged[t], cells + t, 4);
        __pipeline_arrive_on(&barrier);
        if (t >= 128) return __mbarrier_arrive_and_drop(&barrier), -1;
        const __mbarrier_token_t token = __mbarrier_arrive(&barrier);
        while (!__mbarrier_test_wait(&barrier, token)) {
        }
        cells[t] = staged[255 - t];
        __mbarrier_arrive(&barrier);
        while (!__mbarrier_try_wait_parity(&barrier, true, 100)) {
        }
        return cells[127 - t];
      },
      [](int t) { return t >= 128 ? -1 : 128 + t; });
}

}  // namespace newer
