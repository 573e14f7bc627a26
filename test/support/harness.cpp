#include "test/support/harness.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <set>
#include <stdexcept>
#include <string>

#include "test/support/capture.hpp"
#include "test/support/route_trial.hpp"

namespace test {
namespace {

constexpr size_t kGuardBytes = 1024;
constexpr unsigned char kGuardByte = 0xA5;
constexpr unsigned char kGarbageByte = 0xCD;
// Further runs are made only where they are cheap.
constexpr size_t kMaxBytesForMoreRuns = 1 << 16;

std::set<const RawBuffer*> live_buffers;

// The work that a call queues, captured instead of run.
class Graph {
 public:
  Graph(const Call& call, void* temp, size_t& temp_bytes) {
    check(hipStreamBeginCapture(stream_, hipStreamCaptureModeGlobal));
    result_ = call(temp, temp_bytes, stream_);
    check(hipStreamEndCapture(stream_, &graph_));
  }
  Graph(const Graph&) = delete;
  Graph& operator=(const Graph&) = delete;
  ~Graph() {
    if (executable_ != nullptr) EXPECT_EQ(hipGraphExecDestroy(executable_), hipSuccess);
    EXPECT_EQ(hipGraphDestroy(graph_), hipSuccess);
  }

  hipError_t result() const { return result_; }

  size_t nodes() const {
    size_t count = 0;
    check(hipGraphGetNodes(graph_, nullptr, &count));
    return count;
  }

  // HIP instantiates a graph that allocates only once.
  void replay() {
    if (executable_ == nullptr) check(hipGraphInstantiateWithFlags(&executable_, graph_, 0));
    check(hipGraphLaunch(executable_, stream_));
    check(hipStreamSynchronize(stream_));
  }

 private:
  OwnStream own_{hipStreamNonBlocking};
  hipStream_t stream_ = own_.get();
  hipGraph_t graph_ = nullptr;
  hipGraphExec_t executable_ = nullptr;
  hipError_t result_;
};

// Work that was queued with a pointer into its caller's stack must not find its data there.
[[gnu::noinline]] void overwrite_stack() {
  volatile unsigned char frame[1 << 16];
  for (volatile unsigned char& byte : frame) byte = kGarbageByte;
}

void expect_no_work(const Call& call, void* temp, size_t& temp_bytes, hipError_t expected) {
  const Graph graph(call, temp, temp_bytes);
  EXPECT_EQ(graph.result(), expected);
  EXPECT_EQ(graph.nodes(), 0U) << "work was queued";
}

size_t query(const Call& call, hipError_t expected) {
  SCOPED_TRACE("size query");
  size_t temp_bytes = 0;
  expect_no_work(call, nullptr, temp_bytes, expected);
  EXPECT_GE(temp_bytes, 1U);
  return temp_bytes;
}

hipDeviceProp_t device_properties() {
  hipDeviceProp_t properties{};
  check(hipGetDeviceProperties(&properties, 0));
  return properties;
}

// Leaves an error pending that the program has seen and handled.
void fail_an_allocation() {
  void* memory = nullptr;
  ASSERT_EQ(hipMalloc(&memory, size_t{1} << 60), hipErrorOutOfMemory);
}

__global__ void do_nothing() {}

// The call either gives the launch's error at once, or does its work. The error stays pending.
void run_after_failed_launch(const Call& call, void* temp, size_t temp_bytes,
                             const std::function<void()>& verify) {
  SCOPED_TRACE("after a failed launch");
  const OwnStream own(hipStreamNonBlocking);
  const hipStream_t stream = own.get();
  restore_buffers();
  do_nothing<<<1, 1 << 20, 0, stream>>>();
  const hipError_t pending = hipPeekAtLastError();
  ASSERT_NE(pending, hipSuccess);
  const hipError_t result = call(temp, temp_bytes, stream);
  EXPECT_EQ(hipGetLastError(), pending);
  check(hipStreamSynchronize(stream));
  inspect_buffers();
  if (result == hipSuccess) {
    verify();
  } else {
    EXPECT_EQ(result, pending);
    for (const RawBuffer* buffer : live_buffers) EXPECT_TRUE(buffer->is_untouched_from(0));
  }
}

void run_on_stream_and_from_graph(const Call& call, void* temp, size_t temp_bytes,
                                  const std::function<void()>& verify) {
  const bool cheap = std::all_of(live_buffers.begin(), live_buffers.end(), [](const auto* buffer) {
    return buffer->bytes() <= kMaxBytesForMoreRuns;
  });
  if (cheap) run_after_failed_launch(call, temp, temp_bytes, verify);
  {
    SCOPED_TRACE("on a stream, after a failed allocation");
    const OwnStream own(hipStreamNonBlocking);
    const hipStream_t stream = own.get();
    restore_buffers();
    fail_an_allocation();
    ASSERT_EQ(call(temp, temp_bytes, stream), hipSuccess);
    check(hipStreamSynchronize(stream));
    inspect_buffers();
    verify();
  }
  SCOPED_TRACE("from a graph");
  Graph graph(call, temp, temp_bytes);
  ASSERT_EQ(graph.result(), hipSuccess);
  overwrite_stack();
  for (int replay = 0; replay < (cheap ? 2 : 1); ++replay) {
    restore_buffers();
    graph.replay();
    inspect_buffers();
    verify();
  }
}

}  // namespace

void on_every_route(const std::function<void()>& trial) {
  route_trial() = {};
  trial();
  const RouteTrial by_default = route_trial();
  for (const std::string& name : by_default.offered) {
    if (by_default.taken.count(name) != 0) continue;
    SCOPED_TRACE("forced onto the route: " + name);
    route_trial() = {name, {}, {}};
    trial();
    EXPECT_EQ(route_trial().taken.count(name), 1U);
  }
  route_trial() = {};
}

void check(hipError_t error) {
  if (error != hipSuccess) throw std::runtime_error(hipGetErrorString(error));
}

RawBuffer::RawBuffer(const void* contents, size_t bytes, Access access)
    : image_(bytes + 2 * kGuardBytes, kGuardByte), access_(access) {
  if (contents != nullptr) {
    std::memcpy(&image_[kGuardBytes], contents, bytes);
  } else {
    std::memset(&image_[kGuardBytes], kGarbageByte, bytes);
  }
  check(hipMalloc(&allocation_, image_.size()));
  restore();
  live_buffers.insert(this);
}

RawBuffer::~RawBuffer() {
  live_buffers.erase(this);
  EXPECT_EQ(hipFree(allocation_), hipSuccess);
}

void* RawBuffer::data() const { return allocation_ + kGuardBytes; }

size_t RawBuffer::bytes() const { return image_.size() - 2 * kGuardBytes; }

void RawBuffer::download(void* destination) const {
  if (bytes() > 0) check(hipMemcpy(destination, data(), bytes(), hipMemcpyDeviceToHost));
}

void RawBuffer::restore() const {
  check(hipMemcpy(allocation_, image_.data(), image_.size(), hipMemcpyHostToDevice));
}

bool RawBuffer::unchanged(size_t offset, size_t count) const {
  std::vector<unsigned char> now(count);
  if (count > 0) check(hipMemcpy(now.data(), allocation_ + offset, count, hipMemcpyDeviceToHost));
  return std::equal(now.begin(), now.end(), image_.begin() + offset);
}

bool RawBuffer::is_untouched_from(size_t first) const {
  return unchanged(kGuardBytes + first, bytes() - first);
}

void RawBuffer::expect_undamaged() const {
  EXPECT_TRUE(unchanged(0, 1)) << "an iterator was used outside a buffer of " << bytes()
                               << " bytes";
  EXPECT_TRUE(unchanged(1, kGuardBytes - 1)) << "write before a buffer of " << bytes() << " bytes";
  EXPECT_TRUE(unchanged(kGuardBytes + bytes(), kGuardBytes))
      << "write after a buffer of " << bytes() << " bytes";
  if (access_ == Access::kReadOnly) {
    EXPECT_TRUE(unchanged(kGuardBytes, bytes())) << "an input was changed";
  }
}

void restore_buffers() {
  for (const RawBuffer* buffer : live_buffers) buffer->restore();
  check(hipDeviceSynchronize());
}

void inspect_buffers() {
  for (const RawBuffer* buffer : live_buffers) buffer->expect_undamaged();
}

size_t storage_bytes(const Call& call) {
  const size_t needed = query(call, hipSuccess);
  SCOPED_TRACE("size query after a failed allocation");
  size_t again = 0;
  fail_an_allocation();
  EXPECT_EQ(call(nullptr, again, nullptr), hipSuccess);
  EXPECT_EQ(again, needed);
  static_cast<void>(hipGetLastError());
  return needed;
}

void run(const Call& call, const std::function<void()>& verify) {
  on_every_route([&] {
    const size_t needed = storage_bytes(call);
    const Buffer<char> storage = output<char>(needed + 1);
    void* const temp = storage.get() + 1;
    size_t temp_bytes = needed - 1;
    {
      SCOPED_TRACE("one byte too little storage");
      expect_no_work(call, temp, temp_bytes, hipErrorInvalidValue);
    }
    run_on_stream_and_from_graph(call, temp, needed, verify);
  });
}

// Sixteen counts for each doubling, and the neighbours of each power of two.
void expect_storage_never_shrinks(const CountedCall& counted) {
  std::set<int64_t> counts = {0, counted.count, counted.largest_count};
  for (int64_t power = 1; power <= counted.largest_count; power *= 2) {
    counts.insert({power - 1, power + 1});
    for (int step = 0; step < 16; ++step) counts.insert(power + power * step / 16);
  }
  int64_t previous_count = 0;
  size_t previous_bytes = 0;
  for (const int64_t count : counts) {
    size_t bytes = 0;
    // Some calls have a lower limit than their type.
    if (count > counted.largest_count ||
        (counted.call(nullptr, bytes, nullptr, count) != hipSuccess && count > counted.count)) {
      return;
    }
    ASSERT_GE(bytes, previous_bytes)
        << "a count of " << count << " gets less storage than one of " << previous_count;
    previous_count = count;
    previous_bytes = bytes;
  }
}

void run(const CountedCall& counted, const std::function<void()>& verify) {
  expect_storage_never_shrinks(counted);
  run([&](void* temp, size_t& temp_bytes,
          hipStream_t stream) { return counted.call(temp, temp_bytes, stream, counted.count); },
      verify);
}

void run_without_storage(const std::function<hipError_t(hipStream_t stream)>& call,
                         const std::function<void()>& verify) {
  const auto ignore_storage = [&](void*, size_t&, hipStream_t stream) { return call(stream); };
  on_every_route([&] { run_on_stream_and_from_graph(ignore_storage, nullptr, 0, verify); });
}

void expect_refused(const Call& call) {
  query(call, hipErrorInvalidValue);
  const Buffer<char> storage = output<char>(1 << 20);
  size_t temp_bytes = storage.size();
  expect_no_work(call, storage.get(), temp_bytes, hipErrorInvalidValue);
}

bool is_emulated() { return std::string(device_properties().name).rfind("Emulated", 0) == 0; }

int hardware_warp_threads() {
  static const int threads = device_properties().warpSize;
  return threads;
}

}  // namespace test
