// Programs that forget to wait for queued work, and similar ones that must pass.
#include <atomic>
#include <thread>

#include "support.hpp"

__managed__ int managed_result = 0;

namespace {

constexpr int kLineOfStore = __LINE__ + 1;
__global__ void store(int* results, int value) { results[threadIdx.x] = value; }

__global__ void copy_first(const int* from, int* to) { *to = *from; }

__global__ void store_in_variable() { managed_result = 5; }

void read_on_host(const volatile int* result) { static_cast<void>(+*result); }

void finish() { ASSERT_HIP(hipDeviceSynchronize()); }

class Waits : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_HIP(hipStreamCreateWithFlags(&first_, hipStreamNonBlocking));
    ASSERT_HIP(hipStreamCreateWithFlags(&second_, hipStreamNonBlocking));
    ASSERT_HIP(hipEventCreate(&event_));
    ASSERT_HIP(hipHostMalloc(&pinned_, 2 * sizeof(int)));
    ASSERT_HIP(hipMallocManaged(&managed_, 2 * sizeof(int)));
    pinned_[0] = pinned_[1] = managed_[0] = managed_[1] = 0;
    GTEST_FLAG_SET(death_test_style, "threadsafe");
  }
  void TearDown() override {
    EXPECT_HIP(hipFree(managed_));
    EXPECT_HIP(hipHostFree(pinned_));
    EXPECT_HIP(hipEventDestroy(event_));
    EXPECT_HIP(hipStreamDestroy(first_));
    EXPECT_HIP(hipStreamDestroy(second_));
  }

  void download() {
    EXPECT_HIP(hipMemcpyAsync(pinned_, device_, 2 * sizeof(int), hipMemcpyDefault, first_));
  }

  hipStream_t first_ = nullptr;
  hipStream_t second_ = nullptr;
  hipEvent_t event_ = nullptr;
  int* pinned_ = nullptr;
  int* managed_ = nullptr;
  const DeviceArray<int> array_{std::vector<int>{1, 2}};
  int* const device_ = array_.data();
};
using WaitsDeathTest = Waits;

std::string late_store(int lane, const std::string& reader) {
  return "missing synchronisation: lane " + std::to_string(lane) + " writes .*, which " + reader +
         " has used without waiting.*kernel:.*store.*wait_test.cpp:" + std::to_string(kLineOfStore);
}

TEST_F(WaitsDeathTest, HostReadsManagedOrPinnedMemory) {
  for (int* results : {managed_, pinned_}) {
    const auto read_early = [&] {
      store<<<1, 2>>>(results, 5);
      read_on_host(results + 1);
      finish();
    };
    EXPECT_DEATH(read_early(), late_store(1, "the host"));
  }
}

TEST_F(WaitsDeathTest, HostReadsAManagedVariableAndExits) {
  const auto read_early = [] {
    store_in_variable<<<1, 1>>>();
    read_on_host(&managed_result);
    std::exit(0);
  };
  EXPECT_DEATH(read_early(), "missing synchronisation: .*store_in_variable");
}

TEST_F(WaitsDeathTest, HostWaitsForTheWrongStream) {
  const auto read_early = [&] {
    download();
    store<<<1, 1, 0, second_>>>(managed_, 5);
    EXPECT_HIP(hipStreamSynchronize(second_));
    read_on_host(pinned_);
    finish();
  };
  EXPECT_DEATH(read_early(), "missing synchronisation: a copy writes .*the host");
}

TEST_F(WaitsDeathTest, BlockingCopyDoesNotWaitForANonBlockingStream) {
  const auto read_early = [&] {
    store<<<1, 1, 0, first_>>>(device_, 5);
    array_.read();
    finish();
  };
  EXPECT_DEATH(read_early(), late_store(0, "a copy"));
}

TEST_F(WaitsDeathTest, KernelReadsTheResultOfAnotherStream) {
  const auto read_early = [&] {
    store<<<1, 1, 0, first_>>>(device_, 5);
    copy_first<<<1, 1, 0, second_>>>(device_, device_ + 1);
    finish();
  };
  EXPECT_DEATH(read_early(), late_store(0, ".*copy_first.*"));
}

TEST_F(WaitsDeathTest, FillReturnsBeforeItIsDone) {
  const auto read_early = [&] {
    EXPECT_HIP(hipMemset(device_, 0, sizeof(int)));
    copy_first<<<1, 1, 0, first_>>>(device_, device_ + 1);
    finish();
  };
  EXPECT_DEATH(read_early(), "missing synchronisation: a fill writes");
}

TEST_F(WaitsDeathTest, WithoutTheCheckTheResultIsStale) {
  const NewProcessWith environment("HIPEMU_CHECK_WAITS", "0");
  const auto read_early = [&] {
    store<<<1, 1>>>(managed_, 5);
    const int early = *static_cast<volatile int*>(managed_);
    finish();
    std::_Exit(10 * early + *managed_);
  };
  EXPECT_EXIT(read_early(), testing::ExitedWithCode(5), "");
}

TEST_F(WaitsDeathTest, ProgramsOwnCrashIsStillOne) {
  const auto crash = [&] {
    store<<<1, 1>>>(managed_, 5);
    read_on_host(reinterpret_cast<int*>(sizeof(int)));
  };
  EXPECT_DEATH(crash(), "");
}

TEST_F(Waits, EventOrdersTwoStreams) {
  store<<<1, 1, 0, first_>>>(device_, 5);
  ASSERT_HIP(hipEventRecord(event_, first_));
  ASSERT_HIP(hipStreamWaitEvent(second_, event_, 0));
  copy_first<<<1, 1, 0, second_>>>(device_, managed_);
  ASSERT_HIP(hipStreamSynchronize(second_));
  EXPECT_EQ(*managed_, 5);
}

TEST_F(Waits, NullStreamAndBlockingStreamsWaitForEachOther) {
  store<<<1, 1>>>(device_, 5);
  copy_first<<<1, 1, 0, hipStreamPerThread>>>(device_, device_ + 1);
  EXPECT_EQ(array_.read(), (std::vector<int>{5, 5}));
}

TEST_F(Waits, HostMayUseOtherBytesOfAnAllocation) {
  store<<<1, 1>>>(managed_, 5);
  managed_[1] = 6;
  finish();
  EXPECT_EQ(managed_[0] + managed_[1], 11);
}

TEST_F(Waits, CopiesOfPageableMemoryAreDoneWithItWhenTheyReturn) {
  int value = 7;
  ASSERT_HIP(hipMemcpyAsync(device_, &value, sizeof(value), hipMemcpyDefault, first_));
  value = 8;
  ASSERT_HIP(hipMemcpyAsync(&value, device_, sizeof(value), hipMemcpyDefault, first_));
  EXPECT_EQ(value, 7);
}

TEST_F(Waits, QueriesSayNotReadyAndThenReady) {
  download();
  ASSERT_HIP(hipEventRecord(event_, first_));
  EXPECT_EQ(hipEventQuery(event_), hipErrorNotReady);
  EXPECT_HIP(hipEventQuery(event_));
  EXPECT_EQ(pinned_[1], 2);
  download();
  EXPECT_EQ(hipStreamQuery(first_), hipErrorNotReady);
  EXPECT_HIP(hipStreamQuery(first_));
  ASSERT_HIP(hipEventRecord(event_, first_));
  float milliseconds = 0;
  EXPECT_EQ(hipEventElapsedTime(&milliseconds, event_, event_), hipErrorNotReady);
}

TEST_F(Waits, HostMayPollMemoryOrWaitForACallback) {
  store<<<1, 1, 0, first_>>>(pinned_, 5);
  std::atomic<bool> was_called{false};
  const auto callback = [](void* flag) { *static_cast<std::atomic<bool>*>(flag) = true; };
  ASSERT_HIP(hipLaunchHostFunc(first_, callback, &was_called));
  EXPECT_FALSE(was_called);
  while (__atomic_load_n(pinned_, __ATOMIC_ACQUIRE) == 0 || !was_called) std::this_thread::yield();
  EXPECT_EQ(*pinned_, 5);
}

TEST_F(Waits, MemoryThatIsFreedInStreamOrderCanBeAllocatedAgain) {
  for (int i = 0; i < 3; ++i) {
    void* pointer = nullptr;
    ASSERT_HIP(hipMallocAsync(&pointer, std::size_t{3} << 30, first_));
    ASSERT_HIP(hipFreeAsync(pointer, first_));
    EXPECT_EQ(hipFreeAsync(pointer, first_), hipErrorInvalidValue);
  }
}

}  // namespace
