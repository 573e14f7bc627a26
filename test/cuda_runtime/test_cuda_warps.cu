// Warp intrinsics and cooperative groups, in source that assumes 32 lanes. A block has three warps,
// so on 64-lane hardware one wave holds two warps and the other is half empty.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <algorithm>
#include <functional>

#include "test/support/cuda_source.cuh"

namespace {

namespace cg = cooperative_groups;

constexpr int kThreads = 96;
constexpr unsigned kAll = 0xffffffff;

template <class Body>
__global__ void run_threads(long long* results, Body body) {
  const int thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  results[thread] = body(thread);
}

// `body(thread)` on the device must equal `expected(thread)` on the host.
template <class Body>
void expect_threads(Body body, const std::function<long long(int)>& expected,
                    dim3 block = kThreads) {
  const test::DeviceArray<long long> results(kThreads);
  run_threads<<<1, block>>>(results.get(), body);
  std::vector<long long> reference(kThreads);
  for (int thread = 0; thread < kThreads; ++thread) reference[thread] = expected(thread);
  EXPECT_EQ(results.read(), reference);
}

// The threads of `thread`'s warp for which `belongs` is true.
std::vector<int> among_warp(int thread, const std::function<bool(int)>& belongs) {
  std::vector<int> members;
  for (int other = thread / 32 * 32; other < thread / 32 * 32 + 32; ++other) {
    if (belongs(other)) members.push_back(other);
  }
  return members;
}

unsigned mask_of(int thread, const std::function<bool(int)>& belongs) {
  unsigned mask = 0;
  for (const int member : among_warp(thread, belongs)) mask |= 1U << (member % 32);
  return mask;
}

int sum_of(int thread, const std::function<bool(int)>& belongs) {
  int sum = 0;
  for (const int member : among_warp(thread, belongs)) sum += member;
  return sum;
}

__host__ __device__ bool is_chosen(int thread) { return thread % 3 == 0 || thread % 7 == 1; }

// nvcc allows no device lambda in a TEST, whose body is a private member.
#define WARP_TEST(suite, name)         \
  void suite##name();                  \
  TEST(suite, name) { suite##name(); } \
  void suite##name()

// Each thread's value is its number, in a type whose every word depends on it.
template <class T>
struct Shuffle {
  __device__ long long operator()(int thread) const {
    const float scale = sizeof(T) == 8 ? 0x1.0001p32F : 1;
    const T value = T(float(thread) * scale);
    const T got = kind == 0   ? __shfl_sync(kAll, value, operand, width)
                  : kind == 1 ? __shfl_up_sync(kAll, value, operand, width)
                  : kind == 2 ? __shfl_down_sync(kAll, value, operand, width)
                              : __shfl_xor_sync(kAll, value, operand, width);
    return static_cast<long long>(float(got) / scale);
  }

  int source(int thread) const {
    const int first = thread / width * width;
    if (kind == 0) return first + operand % width;
    if (kind == 1) return thread - operand < first ? thread : thread - operand;
    const int other = kind == 2 ? thread + operand : thread ^ operand;
    return other >= first + width ? thread : other;
  }

  int kind, operand, width;
};

template <class T>
class Shuffles : public testing::Test {};
using ShuffledTypes =
    testing::Types<int, unsigned, long, unsigned long long, float, double, __half, __nv_bfloat16>;
TYPED_TEST_SUITE(Shuffles, ShuffledTypes);

TYPED_TEST(Shuffles, StayInTheirSegment) {
  for (int kind = 0; kind < 4; ++kind) {
    for (const int width : {1, 2, 8, 32}) {
      for (const int operand : {0, 1, 5, 16, 31}) {
        SCOPED_TRACE(testing::Message() << kind << " by " << operand << " in " << width);
        const Shuffle<TypeParam> shuffle{kind, operand, width};
        expect_threads(shuffle, [&](int t) { return shuffle.source(t); });
      }
    }
  }
}

WARP_TEST(Warp, ShuffleLoopFromWarpSizeSumsOneWarp) {
  const auto body = [] __device__(int sum) {
    for (int offset = warpSize / 2; offset > 0; offset /= 2) {
      sum += __shfl_down_sync(kAll, sum, offset);
    }
    return __shfl_sync(kAll, sum, 0);
  };
  const auto expected = [](int t) { return sum_of(t, [](int) { return true; }); };
  expect_threads(body, expected);
  expect_threads(body, expected, dim3(8, 4, 3));
}

WARP_TEST(Warp, ShufflesPairsAndNarrowTypes) {
  expect_threads(
      [] __device__(int t) {
        const __half2 halves = __shfl_xor_sync(kAll, __floats2half2_rn(t, 1), 1);
        const __nv_bfloat162 brains = __shfl_xor_sync(kAll, __floats2bfloat162_rn(2, t), 2);
        const int narrow = __shfl_xor_sync(kAll, static_cast<short>(t), 4);
        return __low2float(halves) + 100 * __high2float(brains) + 10000 * narrow;
      },
      [](int t) { return (t ^ 1) + 100 * (t ^ 2) + 10000 * (t ^ 4); });
}

struct Shape {
  int warpSize;
};

__device__ int twice(int warpSize) { return 2 * warpSize; }

WARP_TEST(Warp, ClientsMayReuseTheNameWarpSize) {
  expect_threads([] __device__(int t) { return twice(Shape{t}.warpSize) + warpSize; },
                 [](int t) { return 2 * t + 32; });
}

WARP_TEST(Warp, VotesCoverTheCallersWarp) {
  expect_threads([] __device__(int t) { return __ballot_sync(kAll, is_chosen(t)); },
                 [](int t) { return mask_of(t, is_chosen); });
  expect_threads([] __device__(int t) { return __any_sync(kAll, t == 40) != 0; },
                 [](int t) { return t / 32 == 1; });
  expect_threads([] __device__(int t) { return __all_sync(kAll, t != 40) != 0; },
                 [](int t) { return t / 32 != 1; });
  expect_threads([] __device__(int t) { return __uni_sync(kAll, t < 70 && t >= 32) != 0; },
                 [](int t) { return t < 64; });
  expect_threads([] __device__(int) { return __activemask(); }, [](int) { return kAll; });
}

WARP_TEST(Warp, DisjointMasksWorkSideBySide) {
  expect_threads(
      [] __device__(int t) { return __ballot_sync(t % 32 < 10 ? 0x3ff : ~0x3ffU, is_chosen(t)); },
      [](int t) {
        return mask_of(t, [=](int o) { return is_chosen(o) && (o % 32 < 10) == (t % 32 < 10); });
      });
}

WARP_TEST(Warp, NeighbouringWarpsMayDiverge) {
  expect_threads(
      [] __device__(int t) {
        long long total = 0;
        // Each warp takes another number of turns, and the second another branch.
        for (int turn = 0; turn <= t / 32; ++turn) {
          if (t / 32 == 1) {
            total += __ballot_sync(kAll, is_chosen(t));
          } else {
            total += __shfl_sync(kAll, t, 31) + __all_sync(kAll, 1);
          }
        }
        return total;
      },
      [](int t) { return (t / 32 + 1LL) * (t / 32 == 1 ? mask_of(t, is_chosen) : (t | 31) + 1); });
}

WARP_TEST(Warp, MatchesValues) {
  expect_threads([] __device__(int t) { return __match_any_sync(kAll, t % 5); },
                 [](int t) { return mask_of(t, [=](int o) { return o % 5 == t % 5; }); });
  expect_threads([] __device__(int t) { return __match_any_sync(kAll, (t % 3LL) << 40); },
                 [](int t) { return mask_of(t, [=](int o) { return o % 3 == t % 3; }); });
  expect_threads(
      [] __device__(int t) {
        int all = -1;
        const unsigned mask = __match_all_sync(kAll, t == 70 ? 0.5 : t >> 5, &all);
        return 2LL * mask + (all != 0);
      },
      [](int t) { return t < 64 ? 2LL * kAll + 1 : 0; });
}

WARP_TEST(Warp, ReducesWholeAndPartialWarps) {
  expect_threads([] __device__(int t) { return __reduce_add_sync(kAll, t); },
                 [](int t) { return sum_of(t, [](int) { return true; }); });
  expect_threads(
      [] __device__(int t) {
        const unsigned mask = __ballot_sync(kAll, is_chosen(t));
        return is_chosen(t) ? __reduce_add_sync(mask, t) : -1;
      },
      [](int t) { return is_chosen(t) ? sum_of(t, is_chosen) : -1; });
  expect_threads([] __device__(int t) { return __reduce_min_sync(kAll, t - 40); },
                 [](int t) { return t / 32 * 32 - 40; });
  expect_threads([] __device__(int t) { return __reduce_max_sync(kAll, t - 40U); },
                 [](int t) { return t / 32 == 1 ? kAll : (t | 31) - 40U; });
  expect_threads([] __device__(int t) { return __reduce_and_sync(kAll, t); },
                 [](int t) { return t & ~31; });
  expect_threads([] __device__(int t) { return __reduce_or_sync(kAll, t); },
                 [](int t) { return t | 31; });
  expect_threads([] __device__(int t) { return __reduce_xor_sync(kAll, t % 32 < 3 ? t : 0); },
                 [](int t) { return (t & ~31) + 3; });
}

WARP_TEST(Warp, SyncwarpOrdersSharedMemory) {
  expect_threads(
      [] __device__(int t) {
        __shared__ int slots[kThreads];
        slots[t] = t;
        __syncwarp();
        const int other = slots[t ^ 31];
        __syncwarp(kAll);
        slots[t] = 2 * other;
        __syncwarp();
        return slots[t ^ 1];
      },
      [](int t) { return 2 * (t ^ 30); });
}

__device__ long long describe(const cg::thread_group& group) {
  group.sync();
  return 1000 * group.size() + group.thread_rank();
}

WARP_TEST(Groups, KnowTheirSizeAndRank) {
  expect_threads([] __device__(int) { return describe(cg::this_thread_block()); },
                 [](int t) { return 1000 * kThreads + t; }, dim3(8, 4, 3));
  expect_threads(
      [] __device__(int) { return describe(cg::tiled_partition<32>(cg::this_thread_block())); },
      [](int t) { return 32000 + t % 32; });
  expect_threads(
      [] __device__(int) { return describe(cg::tiled_partition(cg::this_thread_block(), 4)); },
      [](int t) { return 4000 + t % 4; });
  expect_threads(
      [] __device__(int) {
        const cg::thread_block_tile<32> warp = cg::tiled_partition<32>(cg::this_thread_block());
        const auto tile = cg::tiled_partition<8>(warp);
        return 1000 * warp.meta_group_size() + 100 * warp.meta_group_rank() +
               10 * tile.meta_group_size() + tile.meta_group_rank();
      },
      [](int t) { return 3000 + t / 32 * 100 + 40 + t % 32 / 8; });
}

__global__ void rank_in_grid(int* sizes) {
  const cg::grid_group grid = cg::this_grid();
  sizes[grid.thread_rank()] = grid.size() + grid.block_rank();
}

TEST(Groups, GridRanksEveryThreadOnce) {
  const test::DeviceArray<int> sizes(60);
  rank_in_grid<<<dim3(2, 3), dim3(5, 2)>>>(sizes.get());
  std::vector<int> expected(60);
  for (int i = 0; i < 60; ++i) expected[i] = 60 + i / 10;
  EXPECT_EQ(sizes.read(), expected);
}

template <unsigned Size>
__device__ auto own_tile() {
  return cg::tiled_partition<Size>(cg::this_thread_block());
}

WARP_TEST(Groups, TilesShuffleAndVote) {
  expect_threads(
      [] __device__(int t) {
        const auto tile = own_tile<8>();
        return tile.shfl(make_int3(0, 0, t), 3).z + 100 * tile.shfl_up(t, 2) +
               10000 * tile.shfl_down(t, 2) + 1000000 * tile.shfl_xor(t, 5);
      },
      [](int t) {
        return t / 8 * 8 + 3 + 100 * (t % 8 < 2 ? t : t - 2) + 10000 * (t % 8 > 5 ? t : t + 2) +
               1000000 * (t ^ 5);
      });
  expect_threads([] __device__(int t) { return own_tile<8>().ballot(is_chosen(t)); },
                 [](int t) { return mask_of(t, is_chosen) >> (t % 32 / 8 * 8) & 0xff; });
  expect_threads([] __device__(int t) { return own_tile<16>().any(t == 50) != 0; },
                 [](int t) { return t / 16 == 3; });
  expect_threads([] __device__(int t) { return own_tile<4>().match_any(t % 2); },
                 [](int t) { return t % 2 == 0 ? 0b0101 : 0b1010; });
}

WARP_TEST(Groups, TilesReduceAndScan) {
  expect_threads(
      [] __device__(int t) { return cg::reduce(own_tile<32>(), float(t), cg::plus<float>()); },
      [](int t) { return sum_of(t, [](int) { return true; }); });
  expect_threads([] __device__(int t) { return cg::reduce(own_tile<8>(), t, cg::greater<int>()); },
                 [](int t) { return t | 7; });
  expect_threads([] __device__(int t) { return cg::reduce(own_tile<8>(), t, cg::less<int>()); },
                 [](int t) { return t & ~7; });
  expect_threads([] __device__(int t) { return cg::inclusive_scan(own_tile<32>(), t); },
                 [](int t) { return sum_of(t, [=](int o) { return o <= t; }); });
  expect_threads([] __device__(int t) { return cg::exclusive_scan(own_tile<16>(), t); },
                 [](int t) { return sum_of(t, [=](int o) { return o < t && o / 16 == t / 16; }); });
}

WARP_TEST(Groups, PartitionsHoldScatteredLanes) {
  expect_threads(
      [] __device__(int t) {
        const auto part = cg::binary_partition(own_tile<32>(), is_chosen(t));
        const int sum = cg::reduce(part, t, cg::plus<int>());
        return 10000 * sum + cg::exclusive_scan(part, t);
      },
      [](int t) {
        const auto is_peer = [=](int o) { return is_chosen(o) == is_chosen(t); };
        return 10000 * sum_of(t, is_peer) + sum_of(t, [&](int o) { return is_peer(o) && o < t; });
      });
  expect_threads(
      [] __device__(int t) {
        const auto part = cg::labeled_partition(own_tile<32>(), t % 5);
        return 1000LL * part.ballot(is_chosen(t)) + part.shfl(t, 1);
      },
      [](int t) {
        const std::vector<int> peers = among_warp(t, [=](int o) { return o % 5 == t % 5; });
        long long ballot = 0;
        for (size_t i = 0; i < peers.size(); ++i) ballot |= (is_chosen(peers[i]) ? 1 : 0) << i;
        return 1000 * ballot + peers[1];
      });
}

// One atomic for each group. Which threads run together is up to the hardware.
__global__ void append_chosen(int* count, int* list, unsigned* largest_group) {
  if (!is_chosen(threadIdx.x)) return;
  const cg::coalesced_group active = cg::coalesced_threads();
  int first = 0;
  if (active.thread_rank() == 0) first = atomicAdd(count, int(active.size()));
  list[active.shfl(first, 0) + active.thread_rank()] = threadIdx.x;
  atomicMax(largest_group, unsigned(active.size()));
}

TEST(Groups, CoalescedThreadsAreOfOneWarp) {
  std::vector<int> expected;
  size_t most_in_a_warp = 0;
  for (int t = 0; t < kThreads; ++t) {
    if (is_chosen(t)) expected.push_back(t);
    most_in_a_warp = std::max(most_in_a_warp, among_warp(t, is_chosen).size());
  }
  const test::DeviceArray<int> count(1), list(expected.size());
  const test::DeviceArray<unsigned> largest_group(1);
  append_chosen<<<1, kThreads>>>(count.get(), list.get(), largest_group.get());
  std::vector<int> appended = list.read();
  std::sort(appended.begin(), appended.end());
  EXPECT_EQ(appended, expected);
  EXPECT_LE(largest_group.read()[0], most_in_a_warp);
}

WARP_TEST(Groups, CopyTogether) {
  std::vector<int> squares(kThreads);
  for (int t = 0; t < kThreads; ++t) squares[t] = t * t;
  const test::DeviceArray<int> input(squares);
  const int* source = input.get();
  expect_threads(
      [=] __device__(int t) {
        __shared__ int staged[kThreads];
        const cg::thread_block block = cg::this_thread_block();
        cg::memcpy_async(block, staged, source, sizeof(staged));
        cg::wait(block);
        return staged[kThreads - 1 - t];
      },
      [&](int t) { return squares[kThreads - 1 - t]; });
}

}  // namespace
