#include "test/support/harness.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <set>
#include <stdexcept>
#include <string>

namespace test {
namespace {

constexpr size_t kGuardBytes = 1024;
constexpr unsigned char kGuardByte = 0xA5;
constexpr unsigned char kGarbageByte = 0xCD;
// A graph is replayed a second time if that is cheap.
constexpr size_t kMaxBytesForReplay = 1 << 16;

std::set<const RawBuffer*> live_buffers;

class Stream {
 public:
  Stream() { check(hipStreamCreateWithFlags(&stream_, hipStreamNonBlocking)); }
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  ~Stream() { EXPECT_EQ(hipStreamDestroy(stream_), hipSuccess); }

  operator hipStream_t() const { return stream_; }

 private:
  hipStream_t stream_ = nullptr;
};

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
  ~Graph() { EXPECT_EQ(hipGraphDestroy(graph_), hipSuccess); }

  hipError_t result() const { return result_; }

  size_t nodes() const {
    size_t count = 0;
    check(hipGraphGetNodes(graph_, nullptr, &count));
    return count;
  }

  void replay() const {
    hipGraphExec_t executable = nullptr;
    check(hipGraphInstantiateWithFlags(&executable, graph_, 0));
    check(hipGraphLaunch(executable, stream_));
    check(hipStreamSynchronize(stream_));
    check(hipGraphExecDestroy(executable));
  }

 private:
  Stream stream_;
  hipGraph_t graph_ = nullptr;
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

void run_on_stream_and_from_graph(const Call& call, void* temp, size_t temp_bytes,
                                  const std::function<void()>& verify) {
  {
    SCOPED_TRACE("on a stream");
    const Stream stream;
    restore_buffers();
    ASSERT_EQ(call(temp, temp_bytes, stream), hipSuccess);
    check(hipStreamSynchronize(stream));
    inspect_buffers();
    verify();
  }
  SCOPED_TRACE("from a graph");
  const Graph graph(call, temp, temp_bytes);
  ASSERT_EQ(graph.result(), hipSuccess);
  overwrite_stack();
  const bool cheap = std::all_of(live_buffers.begin(), live_buffers.end(), [](const auto* buffer) {
    return buffer->bytes() <= kMaxBytesForReplay;
  });
  for (int replay = 0; replay < (cheap ? 2 : 1); ++replay) {
    restore_buffers();
    graph.replay();
    inspect_buffers();
    verify();
  }
}

}  // namespace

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

size_t storage_bytes(const Call& call) { return query(call, hipSuccess); }

void run(const Call& call, const std::function<void()>& verify) {
  const size_t needed = storage_bytes(call);
  const Buffer<char> storage = output<char>(needed + 1);
  void* const temp = storage.get() + 1;
  size_t temp_bytes = needed - 1;
  {
    SCOPED_TRACE("one byte too little storage");
    expect_no_work(call, temp, temp_bytes, hipErrorInvalidValue);
  }
  run_on_stream_and_from_graph(call, temp, needed, verify);
}

void run_without_storage(const std::function<hipError_t(hipStream_t stream)>& call,
                         const std::function<void()>& verify) {
  const auto ignore_storage = [&](void*, size_t&, hipStream_t stream) { return call(stream); };
  run_on_stream_and_from_graph(ignore_storage, nullptr, 0, verify);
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
