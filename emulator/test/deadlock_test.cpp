// Kernels that wait for ever, and similar ones that must pass.
#include <chrono>
#include <thread>

#include "waves.hpp"

namespace {

using DeadlockDeathTest = Waves;

constexpr int kLineOfSpin = __LINE__ + 2;
__global__ void wait_for_flag(const volatile int* flag) {
  while (*flag == 0) continue;
}

__global__ void meet_all_blocks(int* arrived) {
  if (threadIdx.x == 0) {
    atomicAdd(arrived, 1);
    while (atomicAdd(arrived, 0) < static_cast<int>(gridDim.x)) __builtin_amdgcn_s_sleep(1);
  }
  __syncthreads();
}

// The lanes of a wave go in step, so the one that has the lock waits for those that want it.
__global__ void lock_in_every_lane(int* lock) {
  while (atomicCAS(lock, 0, 1) != 0) continue;
  atomicExch(lock, 0);
}

__global__ void barrier_in_each_branch(volatile int* data, unsigned split) {
  if (threadIdx.x < split) {
    __syncthreads();
    data[0] = 1;
  } else {
    data[1] = 1;
    __syncthreads();
  }
}

__global__ void shuffle_in_each_branch(volatile int* data, int distance) {
  if (threadIdx.x % 2 == 0) {
    data[0] = __shfl_xor(static_cast<int>(threadIdx.x), distance);
  } else {
    data[1] = __shfl_xor(data[2] + static_cast<int>(threadIdx.x), distance);
  }
}

__global__ void vote_for_ever(const volatile int* flag) {
  while (__syncthreads_or(static_cast<int>(*flag == 0 && threadIdx.x == 100)) != 0) continue;
}

__global__ void count_while_waiting(const volatile int* flag, unsigned* turns) {
  while (*flag == 0) atomicAdd(turns, 1);
}

__global__ void compute_for_long(int* results, int steps) {
  unsigned value = 1;
  for (int i = 0; i < steps; ++i) value = value * value % 1'000'003 + 1;
  results[threadIdx.x] = static_cast<int>(value);
}

TEST_F(DeadlockDeathTest, FlagThatNobodySets) {
  EXPECT_DEATH(run(wait_for_flag, 2, data_),
               "deadlock: .*kernel:.*wait_for_flag.*deadlock_test.cpp:" +
                   std::to_string(kLineOfSpin) + ".*lane 0");
}

TEST_F(DeadlockDeathTest, MoreBlocksThanCanBeResident) {
  EXPECT_DEATH(run(meet_all_blocks, 200, data_), "deadlock: .* blocks cannot start before");
  run(meet_all_blocks, 1, data_);
}

TEST_F(DeadlockDeathTest, AsManyBlocksMeetAsTheOccupancyPromises) {
  int each = 0;
  ASSERT_HIP(hipOccupancyMaxActiveBlocksPerMultiprocessor(&each, meet_all_blocks, kThreads, 0));
  ASSERT_GT(each, 1);
  const int promised = each * device_properties().multiProcessorCount;
  EXPECT_DEATH(run(meet_all_blocks, promised + 1, data_), "deadlock: .* 1 blocks cannot start");
  run(meet_all_blocks, promised, data_);
  EXPECT_EQ(array_.read()[0], promised);
}

TEST_F(DeadlockDeathTest, LockWithinAWave) {
  EXPECT_DEATH(run(lock_in_every_lane, 1, data_), "deadlock: .*lock step: .*other lanes");
}

TEST_F(DeadlockDeathTest, BarrierInEachBranchOfAWave) {
  EXPECT_DEATH(run(barrier_in_each_branch, 1, data_, 16U), "lock step: .* reach a barrier");
  run(barrier_in_each_branch, 1, data_, 64U);
}

TEST_F(DeadlockDeathTest, ShuffleInEachBranchOfAWave) {
  EXPECT_DEATH(run(shuffle_in_each_branch, 1, data_, 1), "lock step: .* reach a shuffle");
  run(shuffle_in_each_branch, 1, data_, 2);
}

TEST_F(DeadlockDeathTest, LoopThatHasBarriersAndChangesLds) {
  EXPECT_DEATH(run(vote_for_ever, 1, data_), "deadlock: ");
}

TEST_F(DeadlockDeathTest, LoopThatCountsItsTurnsMeetsTheLimit) {
  const NewProcessWith environment("HIPEMU_STALL_LIMIT", "2");
  EXPECT_DEATH(run(count_while_waiting, 2, data_, DeviceArray<unsigned>(1).data()),
               "deadlock: no block has ended in 2 million .*kernel:.*count_while_waiting");
}

[[noreturn]] void compute_and_exit(unsigned blocks, int steps) {
  run(compute_for_long, blocks, DeviceArray<int>(kThreads).data(), steps);
  std::_Exit(0);
}

TEST_F(DeadlockDeathTest, LimitStartsAnewWhenABlockEnds) {
  const NewProcessWith environment("HIPEMU_STALL_LIMIT", "2");
  EXPECT_EXIT(compute_and_exit(500, 500), testing::ExitedWithCode(0), "");
  EXPECT_DEATH(compute_and_exit(1, 250'000), "deadlock: no block has ended");
}

TEST_F(DeadlockDeathTest, LimitCanBeLifted) {
  const NewProcessWith environment("HIPEMU_STALL_LIMIT", "0");
  EXPECT_EXIT(compute_and_exit(1, 250'000), testing::ExitedWithCode(0), "");
}

TEST_F(Waves, MayComputeForLongWithoutWriting) {
  constexpr int kSteps = 200'000;
  run(compute_for_long, 1, data_, kSteps);
  unsigned value = 1;
  for (int i = 0; i < kSteps; ++i) value = value * value % 1'000'003 + 1;
  expect_all(static_cast<int>(value));
}

TEST_F(Waves, MayWaitForAThreadOfTheHost) {
  int* flag = nullptr;
  ASSERT_HIP(hipHostMalloc(&flag, sizeof(int)));
  *flag = 0;
  wait_for_flag<<<1, kThreads>>>(flag);
  std::thread setter([flag] {
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    __atomic_store_n(flag, 1, __ATOMIC_RELEASE);
  });
  EXPECT_HIP(hipDeviceSynchronize());
  EXPECT_EQ(__atomic_load_n(flag, __ATOMIC_ACQUIRE), 1);
  setter.join();
  EXPECT_HIP(hipHostFree(flag));
}

}  // namespace
