// What the single-pass kernel promises whatever its pass: the order in which it combines, that old
// contents of the storage do no harm, and that it needs no more of the GPU than one block.

#include <cmath>
#include <cstdint>
#include <cstring>
#include <functional>
#include <vector>

#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_scan.hpp"
#include "test/support/capture.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

namespace detail = hipcub::detail;
namespace single_pass = detail::single_pass;

// A pass whose tiles have one item for each thread and hold nothing, so that very many are cheap.
// It counts the wave tiles that are told of exactly the items before them.
struct CheckRanges {
  unsigned* items_in_order;

  struct Summary {
    int begin;
    int end;
  };
  using Layout = single_pass::TileLayout<Summary, 0, 0, single_pass::kLargestItem>;

  HIPCUB_DEVICE static Summary combine(Summary a, Summary b) {
    return {a.end == b.begin ? a.begin : -1, b.begin < 0 ? -1 : b.end};
  }
  HIPCUB_DEVICE void prefetch(int64_t /*first*/, int /*count*/) {}

  HIPCUB_DEVICE void run(single_pass::Span<1> span, single_pass::WaveMemory<1>& /*memory*/,
                         single_pass::LookBack<CheckRanges>& look_back) const {
    const Summary before = look_back({int(span.first), int(span.first) + span.count});
    const bool is_right = span.is_first || (before.begin == 0 && before.end == span.first);
    if (detail::Wave::all(is_right) && detail::Wave::lane() == 0)
      atomicAdd(items_in_order, span.count);
  }
};

void expect_ranges_in_order(int tiles) {
  SCOPED_TRACE(testing::Message() << tiles << " tiles");
  const int items = tiles * detail::tuning::single_pass::kMostThreads - 3;
  const auto counted = in_out<unsigned>({0});
  run(DEVICE_CALL(detail::device_call(
          temp, temp_bytes, true,
          [&](void* storage, size_t& bytes) {
            return single_pass::run(storage, bytes, CheckRanges{counted.get()}, items, stream);
          })),
      [&] { EXPECT_EQ(counted.read()[0], unsigned(items)); });
}

TEST(LookBack, CombinesAllEarlierTilesInOrder) {
  const int lanes = hardware_warp_threads();
  for (const int tiles : {1, 2, lanes, lanes + 1, 256, 257, lanes * (lanes + 6) + 2}) {
    expect_ranges_in_order(tiles);
  }
}

TEST(LookBack, ClimbsATreeOfFiveLevels) {
  if (is_emulated()) GTEST_SKIP() << "A million tiles would take hours on the emulator";
  expect_ranges_in_order((1 << 20) + (1 << 16) + 5);
}

class Sums {
 public:
  explicit Sums(int size) : size_(size) {}

  hipError_t queue(void* temp, size_t& bytes, hipStream_t stream) const {
    return hipcub::DeviceScan::InclusiveSum(temp, bytes, in_.get(), out_.get(), size_, stream);
  }

  size_t bytes() const { return storage_bytes(DEVICE_CALL(queue(temp, temp_bytes, stream))); }

  void take_new_items() {
    items_ = random_bits<uint32_t>(size_);
    check(hipMemcpy(in_.get(), items_.data(), in_.bytes(), hipMemcpyHostToDevice));
    check(hipDeviceSynchronize());
  }

  testing::AssertionResult are_right() const {
    check(hipDeviceSynchronize());
    return holds(out_, reference::inclusive_scan(items_, std::plus<>()));
  }

 private:
  int size_;
  std::vector<uint32_t> items_;
  Buffer<uint32_t> in_ = output<uint32_t>(size_);
  Buffer<uint32_t> out_ = output<uint32_t>(size_);
};

// A captured call, on a stream of its own.
class Replay {
 public:
  Replay(const Sums& sums, const Buffer<char>& storage) {
    size_t bytes = storage.bytes();
    hipGraph_t graph = nullptr;
    check(hipStreamBeginCapture(stream_.get(), hipStreamCaptureModeGlobal));
    check(sums.queue(storage.get(), bytes, stream_.get()));
    check(hipStreamEndCapture(stream_.get(), &graph));
    check(hipGraphInstantiateWithFlags(&executable_, graph, 0));
    check(hipGraphDestroy(graph));
  }
  Replay(const Replay&) = delete;
  Replay& operator=(const Replay&) = delete;
  ~Replay() { EXPECT_EQ(hipGraphExecDestroy(executable_), hipSuccess); }

  void queue() const { check(hipGraphLaunch(executable_, stream_.get())); }

 private:
  OwnStream stream_{hipStreamNonBlocking};
  hipGraphExec_t executable_ = nullptr;
};

TEST(LookBack, IgnoresWhatEarlierCallsLeftInTheStorage) {
  Sums sums(100'000);
  size_t bytes = sums.bytes();
  const auto storage = output<char>(bytes);
  const auto copy = output<char>(bytes);
  const Replay replay(sums, storage);
  const std::function<void()> calls[] = {
      [&] { check(sums.queue(storage.get(), bytes, nullptr)); },
      [&] { replay.queue(); },
  };
  for (const auto& earlier : calls) {
    for (const auto& later : calls) {
      sums.take_new_items();
      earlier();
      check(hipDeviceSynchronize());
      check(hipMemcpy(copy.get(), storage.get(), bytes, hipMemcpyDeviceToDevice));
      for (const bool restores_copy : {false, true}) {
        if (restores_copy)
          check(hipMemcpy(storage.get(), copy.get(), bytes, hipMemcpyDeviceToDevice));
        sums.take_new_items();
        later();
        EXPECT_TRUE(sums.are_right());
      }
    }
  }
}

TEST(LookBack, ServesGraphsThatRunSideBySide) {
  const int size = is_emulated() ? 100'000 : 1 << 24;
  Sums first(size);
  Sums second(size);
  const auto first_storage = output<char>(first.bytes());
  const auto second_storage = output<char>(second.bytes());
  const Replay replays[] = {{first, first_storage}, {second, second_storage}};
  first.take_new_items();
  second.take_new_items();
  for (int i = 0; i < (is_emulated() ? 4 : 200); ++i) replays[i % 2].queue();
  EXPECT_TRUE(first.are_right());
  EXPECT_TRUE(second.are_right());
}

struct Handshake {
  int started;
  int is_released;
  int gave_up;
};

// Each block holds a processor's shared memory, until it is released or about a minute has passed.
__global__ void hold_processor(volatile Handshake* handshake) {
  atomicAdd(const_cast<int*>(&handshake->started), 1);
  const long long start = clock64();
  while (handshake->is_released == 0 && handshake->gave_up == 0) {
    if (clock64() - start > 80'000'000'000) handshake->gave_up = 1;
  }
}

TEST(LookBack, FinishesOnOneProcessor) {
  if (is_emulated()) GTEST_SKIP() << "The emulator runs one kernel at a time";
  detail::DeviceLimits device{};
  check(detail::query_device(device));
  Sums sums(1 << 23);
  size_t bytes = sums.bytes();
  const auto storage = output<char>(bytes);
  const auto handshake = in_out<Handshake>({{}});
  const OwnStream holder(hipStreamNonBlocking);
  const OwnStream stream(hipStreamNonBlocking);
  check(sums.queue(storage.get(), bytes, stream.get()));  // Loading a kernel would wait.
  sums.take_new_items();

  check(detail::launch(hold_processor, {device.processors - 1, 1, device.shared_bytes},
                       holder.get(), handshake.get()));
  Handshake seen{};
  while (seen.started < device.processors - 1 && seen.gave_up == 0) {
    check(hipMemcpyAsync(&seen, handshake.get(), sizeof seen, hipMemcpyDeviceToHost, stream.get()));
    check(hipStreamSynchronize(stream.get()));
  }
  check(sums.queue(storage.get(), bytes, stream.get()));
  const int release = 1;
  check(hipMemcpyAsync(&handshake.get()->is_released, &release, sizeof release,
                       hipMemcpyHostToDevice, stream.get()));
  EXPECT_TRUE(sums.are_right());
  EXPECT_EQ(handshake.read()[0].gave_up, 0);
}

}  // namespace
}  // namespace test
