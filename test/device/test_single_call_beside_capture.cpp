// Single calls on one stream while another is being captured.

#include <cstddef>
#include <thread>
#include <vector>

#include "hipcub/device/device_reduce.hpp"
#include "test/support/capture.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

constexpr size_t kMuchStorage = size_t{8} << 20;  // More than any stream keeps.

struct PlainResource {
  static void* allocate(hipStream_t /*stream*/, size_t bytes, size_t /*alignment*/) {
    void* pointer = nullptr;
    check(hipMalloc(&pointer, bytes));
    return pointer;
  }
  static void deallocate(hipStream_t stream, void* pointer, size_t /*bytes*/,
                         size_t /*alignment*/) {
    check(hipStreamSynchronize(stream));
    check(hipFree(pointer));
  }
};

// The parameter is the flags of the captured stream.
class SingleCallBesideCapture : public testing::TestWithParam<unsigned> {
 protected:
  static constexpr int kCount = 100'000;

  void SetUp() override { restore_buffers(); }

  template <class Env>
  void sum_into(int place, const Env& env) const {
    EXPECT_EQ(hipcub::DeviceReduce::Sum(in_.get(), out_.get() + place, kCount - place, env),
              hipSuccess);
    EXPECT_EQ(hipGetLastError(), hipSuccess);
  }

  void expect_sums() const {
    EXPECT_EQ(out_.read(), (std::vector<int>{3 * kCount, 3 * (kCount - 1)}));
  }

  // Fills the storage with `byte`, and copies its last word out. Returns where it was.
  static void* use_storage(hipStream_t stream, size_t needed, int byte, int* result) {
    void* given = nullptr;
    const auto call = [&](void* storage, size_t& bytes) {
      if (storage == nullptr) bytes = needed;
      if (bytes < needed) return hipErrorInvalidValue;
      if (storage == nullptr) return hipSuccess;
      given = storage;
      char* const last = static_cast<char*>(storage) + needed - sizeof(int);
      check(hipMemsetAsync(last, byte, sizeof(int), stream));
      return hipMemcpyAsync(result, last, sizeof(int), hipMemcpyDeviceToDevice, stream);
    };
    EXPECT_EQ(hipcub::detail::with_storage(stream, call), hipSuccess);
    return given;
  }

  const OwnStream captured_{GetParam()};
  const OwnStream other_{hipStreamNonBlocking};
  const Buffer<int> in_ = input(std::vector<int>(kCount, 3));
  const Buffer<int> out_ = output<int>(2);
};

TEST_P(SingleCallBesideCapture, OnAnotherThread) {
  capture_and_replay(captured_.get(), [&] {
    std::thread([&] { sum_into(0, other_.get()); }).join();
    sum_into(1, captured_.get());
  });
  expect_sums();
}

TEST_P(SingleCallBesideCapture, OnTheSameThread) {
  capture_and_replay(captured_.get(), [&] {
    sum_into(0, captured_.get());
    sum_into(1, other_.get());
  });
  expect_sums();
}

TEST_P(SingleCallBesideCapture, WithAResourceThatWaits) {
  capture_and_replay(captured_.get(), [&] {
    std::thread([&] { sum_into(0, hipcub::execution::env{other_.get(), PlainResource{}}); }).join();
    sum_into(1, captured_.get());
  });
  expect_sums();
}

// Together these would need more memory than a device has.
TEST_P(SingleCallBesideCapture, ManyLargeCallsOnTwoStreams) {
  const OwnStream third(hipStreamNonBlocking);
  capture_and_replay(captured_.get(), [&] {
    std::thread([&] {
      for (int round = 0; round < 2000; ++round) {
        use_storage(other_.get(), kMuchStorage << (round % 2 * 5), 1, out_.get());
        use_storage(third.get(), kMuchStorage, 2, out_.get() + 1);
      }
    }).join();
  });
  EXPECT_EQ(out_.read(), (std::vector<int>{0x01010101, 0x02020202}));
}

#ifdef HIPCUB_ROCPRIM_API
// Only HIP refuses to free meanwhile.
using ParkedStorage = SingleCallBesideCapture;

size_t free_bytes() {
  size_t free = 0;
  size_t total = 0;
  check(hipDeviceSynchronize());
  hipMemPool_t pool = nullptr;
  check(hipDeviceGetMemPool(&pool, 0));
  check(hipMemPoolTrimTo(pool, 0));
  check(hipMemGetInfo(&free, &total));
  return free;
}

TEST_P(ParkedStorage, IsNotSharedByStreamsAndIsFreedAfterwards) {
  const OwnStream third(hipStreamNonBlocking);
  const size_t before = free_bytes();
  capture_and_replay(captured_.get(), [&] {
    void* const first = use_storage(other_.get(), 64 * kMuchStorage, 1, out_.get());
    void* const second = use_storage(third.get(), 64 * kMuchStorage, 2, out_.get() + 1);
    // A real device may have finished the first by then.
    if (is_emulated()) EXPECT_NE(first, second);
  });
  use_storage(other_.get(), kMuchStorage, 3, out_.get());
  EXPECT_GT(free_bytes() + 32 * kMuchStorage, before);
}

INSTANTIATE_TEST_SUITE_P(, ParkedStorage, testing::Values(hipStreamDefault));

TEST(ParkedStorageAndReset, FreedBlockIsNotUsedAgain) {
  const auto clear = [](hipStream_t stream) {
    return hipcub::detail::with_storage(stream, [&](void* storage, size_t& bytes) {
      bytes = 4096;
      return storage == nullptr ? hipSuccess : hipMemsetAsync(storage, 0, bytes, stream);
    });
  };
  {
    const OwnStream other(hipStreamNonBlocking);
    capture_and_replay(hipStreamPerThread, [&] { check(clear(other.get())); });
  }
  check(hipDeviceReset());
  EXPECT_EQ(clear(nullptr), hipSuccess);
}
#endif

INSTANTIATE_TEST_SUITE_P(, SingleCallBesideCapture,
                         testing::Values(hipStreamDefault, hipStreamNonBlocking));

}  // namespace
}  // namespace test
