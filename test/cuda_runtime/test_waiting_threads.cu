// Threads that wait for each other, or meet in different branches. Lock step would hang in each of
// these kernels, or compute something else.
#include <cooperative_groups.h>
#include <gtest/gtest.h>

#include <cub/block/block_reduce.cuh>
#include <cub/warp/warp_reduce.cuh>
#include <cub/warp/warp_scan.cuh>
#include <numeric>
#include <vector>

#include "test/support/cuda_source.cuh"

namespace {

namespace cg = cooperative_groups;
using Items = std::vector<int>;
constexpr unsigned kAll = 0xffffffff;

// The kernel gets `count` zeros.
Items run(void (*kernel)(int*), int blocks, dim3 threads, size_t count) {
  const test::DeviceArray<int> items(count);
  kernel<<<blocks, threads>>>(items.get());
  return items.read();
}

template <class Function>
Items tabulate(int count, Function function) {
  Items items(count);
  for (int i = 0; i < count; ++i) items[i] = function(i);
  return items;
}

__device__ int lane() { return threadIdx.x % 32; }
__device__ int warp() { return threadIdx.x / 32; }

__device__ void lock(int* mutex) {
  while (atomicCAS(mutex, 0, 1) != 0) {
  }
  __threadfence();
}

__device__ void unlock(int* mutex) {
  __threadfence();
  atomicExch(mutex, 0);
}

__device__ void add(volatile int* total, int value) { *total = *total + value; }

__device__ void await(const volatile int* flag, int value) {
  while (*flag != value) {
  }
  __threadfence();
}

__device__ void publish(volatile int* flag, int value) {
  __threadfence();
  *flag = value;
}

__global__ void lock_for_each_warp(int* items) {
  if (lane() != 0) return;
  lock(&items[0]);
  add(&items[1], warp() + 1);
  unlock(&items[0]);
}

TEST(WaitingWarps, TakeALockInTurn) {
  EXPECT_EQ(run(lock_for_each_warp, 3, 128, 2), (Items{0, 3 * 10}));
  EXPECT_EQ(run(lock_for_each_warp, 1, 1024, 2), (Items{0, 32 * 33 / 2}));
}

__global__ void whole_warp_under_lock(int* items) {
  __shared__ cub::WarpScan<int>::TempStorage storage[4];
  for (int round = 0; round < 3; ++round) {
    if (lane() == 0) lock(&items[32]);
    __syncwarp();
    int sum = 0;
    cub::WarpScan<int>(storage[warp()]).InclusiveSum(1, sum);
    add(&items[lane()], sum + __shfl_xor_sync(kAll, lane(), 31));
    __threadfence();
    __syncwarp();
    if (lane() == 0) unlock(&items[32]);
  }
}

TEST(WaitingWarps, UseWarpFunctionsUnderTheLock) {
  EXPECT_EQ(run(whole_warp_under_lock, 2, 128, 33),
            tabulate(33, [](int i) { return i < 32 ? 2 * 4 * 3 * 32 : 0; }));
}

// Each warp in turn, the last one first, appends its number.
__global__ void chain(int* items) {
  __shared__ int turn;
  if (threadIdx.x == 0) turn = blockDim.x / 32 - 1;
  __syncthreads();
  await(&turn, warp());
  volatile int& digits = items[lane()];
  digits = digits * 10 + warp() + 1;
  __syncwarp();
  if (lane() == 0) publish(&turn, warp() - 1);
}

TEST(WaitingWarps, PassATurnOn) { EXPECT_EQ(run(chain, 1, 160, 32), Items(32, 54321)); }

__global__ void produce_and_consume(int* items) {
  __shared__ int buffer[32];
  __shared__ int filled;
  __shared__ cub::WarpReduce<int>::TempStorage storage;
  if (threadIdx.x == 0) filled = 0;
  __syncthreads();
  for (int round = 0; round < 5; ++round) {
    await(&filled, warp() == 0 ? 1 : 0);
    if (warp() == 0) {
      const int sum = cub::WarpReduce<int>(storage).Sum(buffer[lane()]);
      if (lane() == 0) items[round] = sum;
    } else {
      buffer[lane()] = round * lane();
    }
    __syncwarp();
    if (lane() == 0) publish(&filled, warp());
    __syncwarp();
  }
}

TEST(WaitingWarps, ProduceAndConsume) {
  EXPECT_EQ(run(produce_and_consume, 1, 64, 5), tabulate(5, [](int round) { return round * 496; }));
}

__global__ void reduce_block_after_lock(int* items) {
  using Reduce = cub::BlockReduce<int, 128>;
  __shared__ Reduce::TempStorage storage;
  for (int round = 0; round < 2; ++round) {
    int ticket = 0;
    if (lane() == 0) {
      lock(&items[0]);
      add(&items[1], 1);
      ticket = static_cast<volatile int*>(items)[1];
      unlock(&items[0]);
    }
    const int sum = Reduce(storage).Sum(ticket + 100);
    if (threadIdx.x == 0) items[2 + round] = sum;
    __syncthreads();
  }
}

TEST(WaitingWarps, ComeTogetherForABlocksPrimitive) {
  EXPECT_EQ(run(reduce_block_after_lock, 1, 128, 4), (Items{0, 8, 12810, 12826}));
}

__device__ __noinline__ bool try_lock(int* mutex) { return atomicExch(mutex, 1) == 0; }

__device__ __noinline__ void lock_out_of_line(int* mutex) {
  while (!try_lock(mutex)) __nanosleep(20);
  __threadfence();
}

__global__ void lock_in_a_function(int* items) {
  if (threadIdx.x == 0) {
    lock_out_of_line(&items[0]);
    if (items[2] != 0) printf("%d\n", items[2]);
    assert(items[2] == 0);
    add(&items[1], 1);
    unlock(&items[0]);
  }
}

TEST(WaitingWarps, WaitInAFunctionThatIsNotInlined) {
  EXPECT_EQ(run(lock_in_a_function, 2, dim3(32, 4), 3), (Items{0, 8, 0}));
}

__global__ void semaphore(int* items) {
  if (lane() != 0) return;
  while (atomicAdd(&items[0], 1) != 0) {
    atomicSub(&items[0], 1);
    __nanosleep(64 * threadIdx.x);
  }
  __threadfence();
  add(&items[1], 1);
  __threadfence();
  atomicSub(&items[0], 1);
}

TEST(WaitingWarps, ShareASemaphore) { EXPECT_EQ(run(semaphore, 1, 64, 2), (Items{0, 2})); }

__global__ void barrier_in_each_branch(int* items) {
  __shared__ int shared[128];
  if (warp() % 2 == 0) {
    shared[threadIdx.x] = 1000 + threadIdx.x;
    __syncthreads();
    items[threadIdx.x] = shared[threadIdx.x + 32];
  } else {
    for (int i = 0; i <= lane(); ++i) static_cast<volatile int*>(shared)[threadIdx.x] = 2 * i;
    __syncthreads();
    items[threadIdx.x] = -shared[threadIdx.x - 32];
  }
}

TEST(Barriers, MeetFromEachWarpsOwnBranch) {
  EXPECT_EQ(run(barrier_in_each_branch, 1, 128, 128),
            tabulate(128, [](int i) { return i / 32 % 2 == 0 ? 2 * (i % 32) : 32 - 1000 - i; }));
}

// One warp loads a tile while the other sums the one before.
__global__ void specialised_warps(int* items) {
  __shared__ int tiles[2][32];
  const int rounds = 6 + items[32];
  if (warp() == 0) {
    for (int round = 0; round < rounds; ++round) {
      tiles[round % 2][lane()] = round + lane();
      __syncthreads();
    }
    return;
  }
  int sum = 0;
  for (int round = 0; round < rounds; ++round) {
    __syncthreads();
    sum += tiles[round % 2][31 - lane()];
  }
  items[lane()] = sum;
}

TEST(Barriers, MeetFromEachWarpsOwnLoop) {
  EXPECT_EQ(run(specialised_warps, 1, 64, 33),
            tabulate(33, [](int i) { return i < 32 ? 15 + 6 * (31 - i) : 0; }));
}

__global__ void barriers_one_after_another(int* items) {
  __shared__ int shared[32];
  if (warp() == 0) __syncthreads();
  if (warp() == 1) {
    shared[lane()] = lane() + 1;
  } else {
    items[lane()] = shared[lane()];
  }
  __threadfence_block();
  if (threadIdx.x + items[32] >= 32) __syncthreads();
}

TEST(Barriers, MeetFromBranchesThatFollowEachOther) {
  EXPECT_EQ(run(barriers_one_after_another, 1, 64, 33),
            tabulate(33, [](int i) { return i < 32 ? i + 1 : 0; }));
}

__global__ void own_number_of_turns(int* items) {
  for (int turn = 0; turn <= 2 * warp(); ++turn) __syncthreads();
  for (int turn = 2 * warp() + 1; turn < 3; ++turn) {
    items[lane()] = turn;
    __syncthreads();
  }
  if (warp() == 1) items[threadIdx.x] = items[lane()];
}

TEST(Barriers, MeetFromLoopsOfDifferentLengths) {
  EXPECT_EQ(run(own_number_of_turns, 1, 64, 64), Items(64, 2));
}

__global__ void votes_in_each_branch(int* items) {
  if (threadIdx.x < 64 || threadIdx.x >= 160) return;
  if (warp() == 2) {
    items[0] = __syncthreads_count(lane() < 5);
    const int all = __syncthreads_and(1);
    items[1] = all + 2 * __syncthreads_or(0);
  } else {
    const int count = __syncthreads_count(lane() % 2);
    items[2] = count + 100 * __syncthreads_and(7);
    items[3] = __syncthreads_or(threadIdx.x == 159);
  }
}

TEST(Barriers, CountTheVotesOfTheThreadsThatAreLeft) {
  EXPECT_EQ(run(votes_in_each_branch, 1, 256, 4), (Items{37, 3, 137, 1}));
}

// The rest needs the independent scheduling of sm_70.

__global__ void lock_for_each_thread(int* items) {
  for (int i = 0; i < 2; ++i) {
    int* bucket = &items[(threadIdx.x + i) % 2 * 2];
    lock(bucket);
    add(bucket + 1, threadIdx.x);
    unlock(bucket);
  }
}

TEST(WaitingLanes, TakeLocksInTurn) {
  EXPECT_EQ(run(lock_for_each_thread, 2, 70, 4), (Items{0, 69 * 70, 0, 69 * 70}));
}

__global__ void ticket_lock(int* items) {
  const int ticket = atomicAdd(&items[0], 1);
  await(&items[1], ticket);
  add(&items[2], ticket);
  publish(&items[1], ticket + 1);
}

TEST(WaitingLanes, AreServedByTicket) {
  EXPECT_EQ(run(ticket_lock, 1, 96, 3), (Items{96, 96, 4560}));
}

// As in a triangular solve: each thread needs the results of all before it.
__global__ void after_all_earlier(int* items) {
  volatile int* results = items;
  int largest = 0;
  for (unsigned next = 0; next != threadIdx.x;) {
    const int result = results[next];
    largest = result > largest ? result : largest;
    next += result != 0 ? 1 : 0;
  }
  results[threadIdx.x] = largest + 2;
}

TEST(WaitingLanes, AdvanceAsResultsArrive) {
  EXPECT_EQ(run(after_all_earlier, 1, 80, 80), tabulate(80, [](int i) { return 2 * i + 2; }));
}

__global__ void borrow_a_slot(int* items) {
  unsigned slot = threadIdx.x % 3;
  while (atomicCAS(&items[slot], 0, 1) != 0) slot = (slot + 1) % 3;
  atomicAdd(&items[3], 1);
  atomicExch(&items[slot], 0);
}

TEST(WaitingLanes, SearchForAFreeSlot) {
  EXPECT_EQ(run(borrow_a_slot, 1, 64, 4), (Items{0, 0, 0, 64}));
}

__global__ void lock_for_each_tile(int* items) {
  const auto tile = cg::tiled_partition<8>(cg::this_thread_block());
  if (tile.thread_rank() == 0) lock(&items[8]);
  tile.sync();
  add(&items[tile.thread_rank()], tile.shfl(int(threadIdx.x), 7));
  __threadfence();
  tile.sync();
  if (tile.thread_rank() == 0) unlock(&items[8]);
}

TEST(WaitingLanes, TakeALockAsTiles) {
  EXPECT_EQ(run(lock_for_each_tile, 1, 64, 9),
            tabulate(9, [](int i) { return i < 8 ? 8 * 7 + 8 * 28 : 0; }));
}

__global__ void shuffle_in_each_branch(int* items) {
  int got = 0;
  if (lane() % 2 == 0) {
    got = __shfl_sync(kAll, 100 + lane(), lane() + 1);
    got += 1000 * __popc(__ballot_sync(kAll, lane() < 8));
  } else {
    const int pair = __shfl_xor_sync(0xaaaaaaaa, lane(), 2);
    got = -__shfl_sync(kAll, pair, lane() - 1);
    got -= 1000 * __popc(__ballot_sync(kAll, true));
  }
  items[threadIdx.x] = got;
}

TEST(WarpFunctions, MeetFromTwoBranches) {
  EXPECT_EQ(run(shuffle_in_each_branch, 1, 96, 96), tabulate(96, [](int i) {
              return i % 2 == 0 ? 20000 + ((i % 32 + 1) ^ 2) : -20000 - (99 + i % 32);
            }));
}

__global__ void constant_in_one_branch(int* items) {
  if (lane() % 2 == 0) {
    items[threadIdx.x] = __shfl_xor_sync(kAll, 7, 1);
  } else {
    atomicAdd(&items[threadIdx.x], __shfl_xor_sync(kAll, lane(), 1));
  }
}

TEST(WarpFunctions, MeetThoughOneBranchShufflesAConstant) {
  EXPECT_EQ(run(constant_in_one_branch, 1, 32, 32),
            tabulate(32, [](int i) { return i % 2 == 0 ? i + 1 : 7; }));
}

__global__ void syncwarp_in_each_branch(int* items) {
  __shared__ int shared[64];
  if (lane() < 16) {
    shared[threadIdx.x] = 1;
    __syncwarp();
    items[threadIdx.x] = shared[threadIdx.x + 16];
  } else {
    shared[threadIdx.x] = threadIdx.x;
    __syncwarp();
    items[threadIdx.x] = 7 * shared[threadIdx.x - 16];
  }
}

TEST(WarpFunctions, SyncwarpOrdersBothBranches) {
  EXPECT_EQ(run(syncwarp_in_each_branch, 1, 64, 64),
            tabulate(64, [](int i) { return i % 32 < 16 ? i + 16 : 7; }));
}

}  // namespace
