// The unit of test_single_call_units that has per-thread default streams.

#include <chrono>
#include <cstddef>
#include <future>
#include <thread>
#include <vector>

#include "hipcub/device/device_reduce.hpp"
#include "test/support/capture.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

// A single call without a stream, whose work is `queue(storage)`.
template <class Queue>
void call_with_storage(Queue queue) {
  check(hipcub::detail::with_storage(hipcub::execution::env<>{}, [&](void* storage, size_t& bytes) {
    if (storage == nullptr) bytes = 4096;
    if (storage != nullptr) queue(storage);
    return hipSuccess;
  }));
}

void wait_for_gate(void* gate) {
  static_cast<std::future<void>*>(gate)->wait_for(std::chrono::seconds(5));
}

TEST(SingleCallInPerThreadUnit, EachThreadHasItsOwnStorage) {
  const Buffer<int> out = output<int>(1);
  restore_buffers();
  std::promise<void> opener;
  std::future<void> gate = opener.get_future();
  call_with_storage([&](void* storage) {
    check(hipMemsetAsync(storage, 1, sizeof(int), nullptr));
    check(hipStreamSynchronize(nullptr));
    check(hipLaunchHostFunc(nullptr, wait_for_gate, &gate));
    check(hipMemcpyAsync(out.get(), storage, sizeof(int), hipMemcpyDeviceToDevice, nullptr));
  });
  std::thread([] {
    call_with_storage(
        [](void* storage) { check(hipMemsetAsync(storage, 2, sizeof(int), nullptr)); });
    check(hipStreamSynchronize(nullptr));
  }).join();
  opener.set_value();
  check(hipDeviceSynchronize());
  EXPECT_EQ(out.read()[0], 0x01010101);
}

TEST(SingleCallInPerThreadUnit, IsCapturedWithTheThreadsStream) {
  const Buffer<int> in = input(std::vector<int>(100'000, 3));
  const Buffer<int> out = output<int>(1);
  restore_buffers();
  capture_and_replay(hipStreamPerThread, [&] {
    EXPECT_EQ(hipcub::DeviceReduce::Sum(in.get(), out.get(), 100'000), hipSuccess);
  });
  EXPECT_EQ(out.read()[0], 300'000);
}

}  // namespace
}  // namespace test
