// Kernels whose waves race on LDS, similar ones that must pass, and the order of waves.
#include "waves.hpp"

namespace {

constexpr int kLineOfWrite = __LINE__ + 4;
template <class T>
__global__ void reverse(T* items, bool waits) {
  __shared__ T shared[kThreads];
  shared[threadIdx.x] = items[threadIdx.x];
  if (waits) __syncthreads();
  items[threadIdx.x] = shared[kThreads - 1 - threadIdx.x];
}

__global__ void reuse_too_soon(int* results) {
  __shared__ volatile int shared;
  if (threadIdx.x == 0) shared = 1;
  __syncthreads();
  results[threadIdx.x] = shared;
  if (threadIdx.x == 0) shared = 2;
}

__global__ void write_one_word(int* results, int step) {
  __shared__ volatile int shared;
  shared = 7 + step * static_cast<int>(threadIdx.x);
  __syncthreads();
  results[threadIdx.x] = shared;
}

// The first wave uses a word, and then the last stores in it. Only global memory orders the two.
__global__ void overwrite_after_long(volatile int* turn, int steps, bool first_reads) {
  __shared__ volatile int own[kThreads];
  __shared__ volatile int shared;
  for (int i = 0; i < steps; ++i) own[threadIdx.x] = i;
  if (threadIdx.x == 0) {
    shared = 1;
    *turn = first_reads ? shared : 1;
  } else if (threadIdx.x == kThreads - 1) {
    while (*turn == 0) continue;
    shared = 2;
  }
}

__global__ void overwrite_a_clash(int* results) {
  __shared__ volatile int shared;
  shared = static_cast<int>(threadIdx.x);
  __syncthreads();
  if (threadIdx.x == 0) shared = 4;
  __syncthreads();
  results[threadIdx.x] = shared;
}

__global__ void count(int* results, bool waits) {
  __shared__ int sum;
  __shared__ float largest;
  if (threadIdx.x == 0) largest = sum = 0;
  __syncthreads();
  atomicAdd(&sum, 1);
  atomicMax(&largest, static_cast<float>(threadIdx.x));
  if (waits) __syncthreads();
  results[threadIdx.x] = sum;
  __syncthreads();
  results[threadIdx.x] += static_cast<int>(largest);
}

// The four bytes of each dword belong to four waves.
__global__ void interleave_bytes(int* results) {
  __shared__ volatile char shared[kThreads];
  const unsigned own = threadIdx.x % 64 * 4 + threadIdx.x / 64;
  shared[own] = 3;
  results[threadIdx.x] = int{shared[own] + 0};
}

// The first wave hands a word to the last, which waits for it in global memory.
__global__ void hand_over(int* results, volatile int* is_ready, bool wakes) {
  __shared__ volatile int shared;
  if (threadIdx.x == 0) {
    shared = 5;
    *is_ready = 1;
  } else if (threadIdx.x == kThreads - 1) {
    while (*is_ready == 0) continue;
    if (wakes) asm volatile("s_wakeup" : : : "memory");
    results[0] = shared;
  }
}

using RaceDeathTest = Waves;

template <class T>
void expect_race_without_barrier() {
  const DeviceArray<T> items(kThreads);
  run(reverse<T>, 1, items.data(), true);
  EXPECT_DEATH(run(reverse<T>, 1, items.data(), false),
               "race: lane [0-9]+ .* of LDS.*kernel:.*reverse");
}

TEST_F(RaceDeathTest, MissingBarrierAtEveryWidth) {
  expect_race_without_barrier<char>();
  expect_race_without_barrier<short>();
  expect_race_without_barrier<int>();
  expect_race_without_barrier<long>();
  expect_race_without_barrier<int3>();
  expect_race_without_barrier<int4>();
}

TEST_F(RaceDeathTest, ReportHasBothSourceLines) {
  const std::string write = "race_test.cpp:" + std::to_string(kLineOfWrite);
  const std::string read = "race_test.cpp:" + std::to_string(kLineOfWrite + 2);
  const DeviceArray<int> items(kThreads);
  EXPECT_DEATH(run(reverse<int>, 1, items.data(), false),
               write + ".*the other:.*" + read + "|" + read + ".*the other:.*" + write);
}

TEST_F(RaceDeathTest, WakeupCountsAsABarrier) {
  EXPECT_DEATH(run(hand_over, 1, data_, data_ + 1, false), "race: ");
  run(hand_over, 1, data_, data_ + 1, true);
  EXPECT_EQ(array_.read()[0], 5);
}

TEST_F(RaceDeathTest, WriteAfterRead) { EXPECT_DEATH(run(reuse_too_soon, 1, data_), "race: "); }

TEST_F(RaceDeathTest, WriteAfterWriteAndReadHoweverLate) {
  for (const int steps : {1, 20'000}) {
    const DeviceArray<int> turns(std::vector<int>{0, 0});
    run(overwrite_after_long, 1, turns.data(), steps, false);
    EXPECT_DEATH(run(overwrite_after_long, 1, turns.data() + 1, steps, true),
                 "race: lane [0-9]+ writes .* of LDS");
  }
}

TEST_F(RaceDeathTest, WritesRaceUnlessTheyAgree) {
  run(write_one_word, 1, data_, 0);
  expect_all(7);
  EXPECT_DEATH(run(write_one_word, 1, data_, 1),
               "race: lane 0 reads offset 0 of LDS, which two waves have written");
}

TEST_F(RaceDeathTest, AtomicsRaceWithReadsButNotWithEachOther) {
  run(count, 1, data_, true);
  expect_all(2 * kThreads - 1);
  EXPECT_DEATH(run(count, 1, data_, false), "race: ");
}

TEST_F(Waves, MayWriteWhatNobodyReads) {
  run(overwrite_a_clash, 1, data_);
  expect_all(4);
}

TEST_F(Waves, MayShareADword) {
  run(interleave_bytes, 1, data_);
  expect_all(3);
}

__global__ void take_numbers(int* next, int* numbers) {
  numbers[blockIdx.x * kThreads + threadIdx.x] = atomicAdd(next, 1);
}

/// Takes any message of a death test, and keeps it.
struct Keeps : testing::MatcherInterface<const std::string&> {
  explicit Keeps(std::string& place) : message(place) {}
  bool MatchAndExplain(const std::string& text, testing::MatchResultListener*) const override {
    message = text;
    return true;
  }
  void DescribeTo(std::ostream* out) const override { *out << "anything"; }

  std::string& message;
};

[[noreturn]] void print_order_of_waves() {
  const DeviceArray<int> next(std::vector<int>{0});
  const DeviceArray<int> numbers(std::size_t{8} * kThreads);
  run(take_numbers, 8, next.data(), numbers.data());
  for (const int number : numbers.read()) std::fprintf(stderr, "%d ", number);
  std::_Exit(0);
}

TEST(ScheduleDeathTest, SeedReplaysTheOrderOfWaves) {
  const auto order_with = [](const char* seed) {
    const NewProcessWith environment("HIPEMU_SEED", seed);
    std::string order;
    EXPECT_EXIT(print_order_of_waves(), testing::ExitedWithCode(0),
                testing::MakeMatcher(new Keeps(order)));
    return order;
  };
  const std::string orders[] = {order_with("1"), order_with("1"), order_with("2")};
  EXPECT_EQ(orders[0], orders[1]);
  EXPECT_NE(orders[0], orders[2]);
}

[[noreturn]] void race_and_exit() {
  run(reverse<int>, 1, DeviceArray<int>(kThreads).data(), false);
  std::_Exit(0);
}

TEST(ScheduleDeathTest, RaceCheckCanBeTurnedOff) {
  const NewProcessWith environment("HIPEMU_CHECK_RACES", "0");
  EXPECT_EXIT(race_and_exit(), testing::ExitedWithCode(0), "");
}

}  // namespace
