// The HIP API: the device, memory, launches, errors, streams, events and graphs.
#include <algorithm>
#include <numeric>
#include <set>
#include <thread>

#include "support.hpp"

__device__ int device_table[4] = {1, 2, 3, 4};
__device__ int* device_table_end = device_table + 4;
__constant__ int constant_factor;
__managed__ int managed_total = 100;

namespace {

using Ints = std::vector<int>;

struct CompiledTarget {
  char name[16];
  int lanes;
};

__global__ void describe_compiled_target(CompiledTarget* target) {
  *target = {ON_GFX942("gfx942") ON_GFX1100("gfx1100"), warpSize};
}

__global__ void add(int* value, int amount) { atomicAdd(value, amount); }

__global__ __launch_bounds__(128) void bounded_with_lds(int* result) {
  __shared__ int lds[4096];
  lds[threadIdx.x] = 1;
  __syncthreads();
  if (result != nullptr) *result = lds[*result];
}

__global__ void write_linear_ids(int* ids) {
  const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  const unsigned thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  const unsigned id = block * blockDim.x * blockDim.y * blockDim.z + thread;
  ids[id] = id;
}

__global__ void count_rows(int* rows) {
  if (threadIdx.x == 0) atomicAdd(rows, 1);
}

__global__ void reverse_block(int* values) {
  extern __shared__ int dynamic_lds[];
  dynamic_lds[threadIdx.x] = values[threadIdx.x];
  __syncthreads();
  values[threadIdx.x] = dynamic_lds[blockDim.x - 1 - threadIdx.x];
}

__global__ void read_unwritten_lds(int* values) {
  extern __shared__ int dynamic_lds[];
  values[threadIdx.x] = dynamic_lds[threadIdx.x];
}

/// Each block spins until the one before it has counted.
__global__ void count_in_block_order(volatile unsigned* counter) {
  while (*counter != blockIdx.x) {
  }
  *counter = blockIdx.x + 1;
}

__global__ void use_variables() { managed_total += constant_factor * device_table_end[-1]; }

__global__ void print_values(const char* text) {
  printf("%u|%-4d|%lld|%.2f|%*x|%s|%c%%\n", threadIdx.x, -5, 1LL << 40, 2.5, 4, 255, text, 'z');
}

std::size_t distinct(const Ints& values) {
  return std::set<int>(values.begin(), values.end()).size();
}

Ints counting(std::size_t size) {
  Ints values(size);
  std::iota(values.begin(), values.end(), 0);
  return values;
}

/// Starts without an error left over, and has a stream and a counter at zero.
class Runtime : public testing::Test {
 protected:
  void SetUp() override {
    static_cast<void>(hipGetLastError());
    ASSERT_HIP(hipStreamCreate(&stream_));
  }
  void TearDown() override { EXPECT_HIP(hipStreamDestroy(stream_)); }

  void queue_add(int amount, hipStream_t stream) {
    add<<<1, 1, 0, stream>>>(counter_.data(), amount);
  }
  int count() const { return counter_.read()[0]; }

  hipStream_t stream_ = nullptr;
  DeviceArray<int> counter_{Ints{0}};
};

TEST_F(Runtime, DescribesOneSmallDevice) {
  int value = 0;
  ASSERT_HIP(hipGetDeviceCount(&value));
  EXPECT_EQ(value, 1);
  EXPECT_EQ(hipSetDevice(1), hipErrorInvalidDevice);
  hipDeviceProp_t properties{};
  ASSERT_HIP(hipGetDeviceProperties(&properties, 0));
  const DeviceArray<CompiledTarget> on_device(1);
  describe_compiled_target<<<1, 1>>>(on_device.data());
  const CompiledTarget compiled = on_device.read()[0];
  EXPECT_EQ(properties.name, std::string("Emulated AMD ") + compiled.name);
  EXPECT_STREQ(properties.gcnArchName, compiled.name);
  EXPECT_EQ(properties.major, by_target(9, 11));
  EXPECT_EQ(properties.multiProcessorCount, 8);
  ASSERT_HIP(hipDeviceGetAttribute(&value, hipDeviceAttributeWarpSize, 0));
  EXPECT_EQ(value, by_target(64, 32));
  EXPECT_EQ(value, compiled.lanes);
  ASSERT_HIP(hipRuntimeGetVersion(&value));
  EXPECT_EQ(value, HIP_VERSION);
}

TEST_F(Runtime, EachThreadHasALastErrorUntilItIsRead) {
  EXPECT_EQ(hipSetDevice(7), hipErrorInvalidDevice);
  std::thread([] { EXPECT_HIP(hipPeekAtLastError()); }).join();
  EXPECT_EQ(hipPeekAtLastError(), hipErrorInvalidDevice);
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidDevice);
  EXPECT_HIP(hipGetLastError());
  EXPECT_STREQ(hipGetErrorName(hipErrorInvalidValue), "hipErrorInvalidValue");
  EXPECT_STREQ(hipGetErrorString(hipErrorOutOfMemory), "out of memory");
}

TEST_F(Runtime, AccountsForDeviceMemory) {
  std::size_t before = 0;
  std::size_t after = 0;
  std::size_t total = 0;
  ASSERT_HIP(hipMemGetInfo(&before, &total));
  EXPECT_EQ(total, std::size_t{4} << 30);
  const DeviceArray<char> large(std::size_t{3} << 30);
  ASSERT_HIP(hipMemGetInfo(&after, &total));
  EXPECT_EQ(before - after, large.bytes());
  void* pointer = nullptr;
  EXPECT_EQ(hipMalloc(&pointer, after + 1), hipErrorOutOfMemory);
  EXPECT_EQ(hipMalloc(&pointer, ~std::size_t{0}), hipErrorOutOfMemory);
}

TEST_F(Runtime, FreesOnlyWhatWasAllocated) {
  char* pointer = nullptr;
  ASSERT_HIP(hipMallocAsync(&pointer, 16, stream_));
  EXPECT_EQ(hipFree(pointer + 1), hipErrorInvalidValue);
  EXPECT_HIP(hipFreeAsync(pointer, stream_));
  EXPECT_EQ(hipFree(pointer), hipErrorInvalidValue);
  EXPECT_HIP(hipFree(nullptr));
}

TEST_F(Runtime, AnAllocationsNumberIsNotUsedAgain) {
  const auto number_of_new_one = [] {
    const DeviceArray<int> array(1);
    unsigned number = 0;
    EXPECT_HIP(hipPointerGetAttribute(&number, HIP_POINTER_ATTRIBUTE_BUFFER_ID, array.data()));
    return number;
  };
  EXPECT_NE(number_of_new_one(), number_of_new_one());
}

TEST_F(Runtime, FreshMemoryHoldsGarbage) {
  const DeviceArray<int> small(256);
  EXPECT_GT(distinct(small.read()), 250U);

  const DeviceArray<int> large(1 << 28);
  Ints middle(256);
  ASSERT_HIP(hipMemcpy(middle.data(), large.data() + (1 << 27), 1024, hipMemcpyDefault));
  EXPECT_GT(distinct(middle), 250U);

  const DeviceArray<int> zeros(Ints(256));
  reverse_block<<<1, 256, zeros.bytes()>>>(zeros.data());
  read_unwritten_lds<<<1, 256, zeros.bytes()>>>(zeros.data());
  EXPECT_GT(distinct(zeros.read()), 250U);
}

TEST_F(Runtime, RejectsTransfersThatLeaveTheirAllocation) {
  int host[2] = {};
  int* device = counter_.data();
  EXPECT_EQ(hipMemcpy(device, host, 5, hipMemcpyHostToDevice), hipErrorInvalidValue);
  EXPECT_EQ(hipMemcpyAsync(host, device, 5, hipMemcpyDefault, stream_), hipErrorInvalidValue);
  EXPECT_EQ(hipMemcpy(host, host + 1, 4, hipMemcpyHostToDevice), hipErrorInvalidValue);
  EXPECT_EQ(hipMemset(device, 1, 5), hipErrorInvalidValue);
  EXPECT_EQ(hipMemset(host, 1, 4), hipErrorInvalidValue);
  EXPECT_HIP(hipMemcpy(nullptr, nullptr, 0, hipMemcpyDefault));
  EXPECT_EQ(count(), 0);
}

TEST_F(Runtime, CopiesRowsWithAPitch) {
  const DeviceArray<int> matrix(counting(12));
  Ints columns(6);
  ASSERT_HIP(hipMemcpy2D(columns.data(), 8, matrix.data() + 2, 16, 8, 3, hipMemcpyDeviceToHost));
  EXPECT_EQ(columns, (Ints{2, 3, 6, 7, 10, 11}));
  EXPECT_EQ(hipMemcpy2D(columns.data(), 8, matrix.data() + 3, 16, 8, 3, hipMemcpyDeviceToHost),
            hipErrorInvalidValue);
}

TEST_F(Runtime, KernelsReachPinnedAndManagedMemory) {
  int* pinned = nullptr;
  int* managed = nullptr;
  ASSERT_HIP(hipHostMalloc(&pinned, sizeof(int)));
  ASSERT_HIP(hipMallocManaged(&managed, sizeof(int)));
  for (int* value : {pinned, managed}) {
    *value = 1;
    add<<<1, 1>>>(value, 2);
    ASSERT_HIP(hipDeviceSynchronize());
    EXPECT_EQ(*value, 3);
  }
  EXPECT_HIP(hipHostFree(pinned));
  EXPECT_HIP(hipFree(managed));
}

TEST_F(Runtime, KernelsAndHostShareVariables) {
  int value = 5;
  ASSERT_HIP(hipMemcpyToSymbol(constant_factor, &value, sizeof(value)));
  const int before = managed_total;
  use_variables<<<1, 1>>>();
  ASSERT_HIP(hipDeviceSynchronize());
  EXPECT_EQ(managed_total, before + 20);
  ASSERT_HIP(hipMemcpyFromSymbol(&value, device_table, sizeof(value), 8));
  EXPECT_EQ(value, 3);
  EXPECT_EQ(hipMemcpyFromSymbol(&value, device_table, sizeof(value), 13), hipErrorInvalidValue);
  EXPECT_EQ(hipMemcpyToSymbol(value, &value, sizeof(value)), hipErrorInvalidSymbol);
}

TEST_F(Runtime, NumbersThreadsInThreeDimensions) {
  constexpr int kThreads = 2 * 3 * 4 * 7 * 5 * 3;
  const DeviceArray<int> ids(kThreads);
  write_linear_ids<<<dim3(2, 3, 4), dim3(7, 5, 3)>>>(ids.data());
  EXPECT_EQ(ids.read(), counting(kThreads));
}

TEST_F(Runtime, GivesAKernelOnlyTheAxesThatItReads) {
  const DeviceArray<int> rows(Ints{0});
  count_rows<<<1, dim3(8, 4, 3)>>>(rows.data());
  EXPECT_EQ(rows.read(), Ints{12});
}

TEST_F(Runtime, BarrierOrdersTheWavesOfABlock) {
  Ints expected = counting(1000);
  const DeviceArray<int> values(expected);
  reverse_block<<<1, 1000, values.bytes()>>>(values.data());
  std::reverse(expected.begin(), expected.end());
  EXPECT_EQ(values.read(), expected);
}

TEST_F(Runtime, SpinningBlocksLetOthersRun) {
  count_in_block_order<<<100, 1>>>(reinterpret_cast<unsigned*>(counter_.data()));
  EXPECT_EQ(count(), 100);
}

TEST_F(Runtime, EnforcesLaunchLimits) {
  const auto launch = [](dim3 grid, dim3 block, std::size_t dynamic_lds = 0) {
    bounded_with_lds<<<grid, block, dynamic_lds>>>(nullptr);
    return hipGetLastError();
  };
  constexpr std::size_t kFreeLds = std::size_t{48} << 10;
  EXPECT_HIP(launch(1, 128, kFreeLds));
  EXPECT_EQ(launch(1, 128, kFreeLds + 1), hipErrorInvalidValue);
  EXPECT_EQ(launch(1, 129), hipErrorLaunchFailure);
  EXPECT_EQ(launch(1, 1025), hipErrorInvalidConfiguration);
  EXPECT_EQ(launch(1, dim3(32, 32, 2)), hipErrorInvalidConfiguration);
  EXPECT_EQ(launch(0, 64), hipErrorInvalidConfiguration);
  EXPECT_EQ(launch(1, dim3(64, 0)), hipErrorInvalidConfiguration);
  EXPECT_EQ(launch(1 << 26, 64), hipErrorInvalidConfiguration);
  EXPECT_EQ(hipLaunchKernel(this, 1, 1, nullptr, 0, nullptr), hipErrorInvalidDeviceFunction);
}

TEST_F(Runtime, ReportsAKernelsResources) {
  const void* kernel = reinterpret_cast<const void*>(bounded_with_lds);
  hipFuncAttributes attributes{};
  ASSERT_HIP(hipFuncGetAttributes(&attributes, kernel));
  EXPECT_EQ(attributes.maxThreadsPerBlock, 128);
  EXPECT_EQ(attributes.sharedSizeBytes, 16384U);
  EXPECT_HIP(hipFuncSetAttribute(kernel, hipFuncAttributeMaxDynamicSharedMemorySize, 49152));
  EXPECT_EQ(hipFuncSetAttribute(kernel, hipFuncAttributeMaxDynamicSharedMemorySize, 49153),
            hipErrorInvalidValue);

  int blocks = 0;
  int threads = 0;
  ASSERT_HIP(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, 128, 16384));
  EXPECT_EQ(blocks, 2);
  ASSERT_HIP(hipOccupancyMaxPotentialBlockSize(&blocks, &threads, kernel, 0, 0));
  EXPECT_EQ(threads, 128);
  EXPECT_EQ(blocks, 8 * 4);
}

TEST_F(Runtime, PrintsFromEveryLane) {
  const std::string text(100, 't');
  const DeviceArray<char> on_device(std::vector<char>(text.c_str(), text.c_str() + 101));
  testing::internal::CaptureStdout();
  print_values<<<1, 2>>>(on_device.data());
  EXPECT_HIP(hipDeviceSynchronize());
  const std::string rest = "|-5  |1099511627776|2.50|  ff|" + text + "|z%\n";
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "0" + rest + "1" + rest);
}

TEST_F(Runtime, StreamsKeepTheirSettingsUntilDestroyed) {
  hipStream_t stream = nullptr;
  ASSERT_HIP(hipStreamCreateWithPriority(&stream, hipStreamNonBlocking, -100));
  unsigned flags = 0;
  int priority = 0;
  ASSERT_HIP(hipStreamGetFlags(stream, &flags));
  ASSERT_HIP(hipStreamGetPriority(stream, &priority));
  EXPECT_EQ(flags, unsigned{hipStreamNonBlocking});
  EXPECT_EQ(priority, -1);
  ASSERT_HIP(hipStreamDestroy(stream));
  EXPECT_EQ(hipStreamQuery(stream), hipErrorInvalidHandle);
  queue_add(1, stream);
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidHandle);
}

TEST_F(Runtime, EventsTimeTheWorkBetweenThem) {
  hipEvent_t start = nullptr;
  hipEvent_t stop = nullptr;
  ASSERT_HIP(hipEventCreate(&start));
  ASSERT_HIP(hipEventCreate(&stop));
  float milliseconds = 0;
  ASSERT_HIP(hipEventRecord(start, stream_));
  EXPECT_EQ(hipEventElapsedTime(&milliseconds, start, stop), hipErrorInvalidHandle);
  queue_add(1, stream_);
  ASSERT_HIP(hipEventRecord(stop, stream_));
  ASSERT_HIP(hipEventSynchronize(stop));
  ASSERT_HIP(hipEventElapsedTime(&milliseconds, start, stop));
  EXPECT_GT(milliseconds, 0);
  EXPECT_HIP(hipEventDestroy(start));
  EXPECT_HIP(hipEventDestroy(stop));
  EXPECT_EQ(hipEventQuery(stop), hipErrorInvalidHandle);
}

TEST_F(Runtime, ServesSeveralHostThreads) {
  std::vector<std::thread> threads(4);
  for (std::thread& thread : threads) {
    thread = std::thread([this] {
      for (int round = 0; round < 100; ++round) {
        const DeviceArray<int> unused(100);
        queue_add(1, hipStreamPerThread);
      }
      EXPECT_HIP(hipStreamSynchronize(hipStreamPerThread));
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(count(), 400);
}

class Capture : public Runtime {
 protected:
  void TearDown() override {
    if (graph_ != nullptr) EXPECT_HIP(hipGraphDestroy(graph_));
    Runtime::TearDown();
  }

  void begin(hipStreamCaptureMode mode = hipStreamCaptureModeGlobal) {
    ASSERT_HIP(hipStreamBeginCapture(stream_, mode));
  }
  hipError_t end() { return hipStreamEndCapture(stream_, &graph_); }

  hipStreamCaptureStatus status() const {
    hipStreamCaptureStatus result{};
    EXPECT_HIP(hipStreamIsCapturing(stream_, &result));
    return result;
  }

  std::size_t nodes() const {
    std::size_t result = 0;
    EXPECT_HIP(hipGraphGetNodes(graph_, nullptr, &result));
    return result;
  }

  void replay(int times) {
    hipGraphExec_t executable = nullptr;
    ASSERT_HIP(hipGraphInstantiate(&executable, graph_, nullptr, nullptr, 0));
    for (int i = 0; i < times; ++i) ASSERT_HIP(hipGraphLaunch(executable, stream_));
    ASSERT_HIP(hipStreamSynchronize(stream_));
    ASSERT_HIP(hipGraphExecDestroy(executable));
  }

  /// Makes the later work of `follower` wait for the earlier work of `leader`.
  static void order(hipStream_t leader, hipStream_t follower) {
    hipEvent_t event = nullptr;
    ASSERT_HIP(hipEventCreateWithFlags(&event, hipEventDisableTiming));
    ASSERT_HIP(hipEventRecord(event, leader));
    ASSERT_HIP(hipStreamWaitEvent(follower, event, 0));
    ASSERT_HIP(hipEventDestroy(event));
  }

  template <class Call>
  void expect_invalidated_by(Call call, hipError_t error) {
    begin();
    EXPECT_EQ(call(), error);
    EXPECT_EQ(status(), hipStreamCaptureStatusInvalidated);
    EXPECT_EQ(hipMemsetAsync(counter_.data(), 0, 4, stream_), hipErrorStreamCaptureInvalidated);
    EXPECT_EQ(end(), hipErrorStreamCaptureInvalidated);
    EXPECT_EQ(graph_, nullptr);
    EXPECT_EQ(status(), hipStreamCaptureStatusNone);
  }

  hipGraph_t graph_ = nullptr;
};

TEST_F(Capture, OfNothingHasNoNodes) {
  begin();
  EXPECT_EQ(status(), hipStreamCaptureStatusActive);
  ASSERT_HIP(end());
  EXPECT_EQ(nodes(), 0U);
}

TEST_F(Capture, RunsAtEachReplayWithTheCapturedArguments) {
  int* counter = counter_.data();
  int amount = 3;
  void* arguments[] = {static_cast<void*>(&counter), &amount};
  begin();
  ASSERT_HIP(hipLaunchKernel(reinterpret_cast<const void*>(add), 1, 1, arguments, 0, stream_));
  amount = 40;
  ASSERT_HIP(hipLaunchKernel(reinterpret_cast<const void*>(add), 1, 1, arguments, 0, stream_));
  ASSERT_HIP(end());
  EXPECT_EQ(nodes(), 2U);
  EXPECT_EQ(count(), 0);
  replay(2);
  EXPECT_EQ(count(), 86);
}

TEST_F(Capture, ReadsTheSourceOfACopyAtReplay) {
  int source = 1;
  begin();
  ASSERT_HIP(hipMemcpyAsync(counter_.data(), &source, 4, hipMemcpyHostToDevice, stream_));
  ASSERT_HIP(end());
  source = 2;
  replay(1);
  EXPECT_EQ(count(), 2);
}

TEST_F(Capture, KeepsItsOwnAllocationsForEveryReplay) {
  int* temporary = nullptr;
  begin();
  ASSERT_HIP(hipMallocAsync(&temporary, 4, stream_));
  ASSERT_HIP(hipMemsetAsync(temporary, 1, 4, stream_));
  ASSERT_HIP(hipMemcpyAsync(counter_.data(), temporary, 4, hipMemcpyDeviceToDevice, stream_));
  ASSERT_HIP(hipFreeAsync(temporary, stream_));
  ASSERT_HIP(end());
  replay(2);
  EXPECT_EQ(count(), 0x01010101);
  ASSERT_HIP(hipGraphDestroy(std::exchange(graph_, nullptr)));
  EXPECT_EQ(hipFree(temporary), hipErrorInvalidValue);
}

TEST_F(Capture, IsInvalidatedByABlockingCall) {
  int value = 0;
  void* pointer = nullptr;
  int* device = counter_.data();
  constexpr hipError_t kUnsupported = hipErrorStreamCaptureUnsupported;
  constexpr hipError_t kImplicit = hipErrorStreamCaptureImplicit;
  expect_invalidated_by([&] { return hipStreamSynchronize(stream_); }, kUnsupported);
  expect_invalidated_by([&] { return hipDeviceSynchronize(); }, kUnsupported);
  expect_invalidated_by([&] { return hipMalloc(&pointer, 4); }, kUnsupported);
  expect_invalidated_by(
      [&] { return hipMemcpyWithStream(&value, device, 4, hipMemcpyDefault, stream_); },
      kUnsupported);
  expect_invalidated_by([&] { return hipMemcpy(&value, device, 4, hipMemcpyDefault); }, kImplicit);
  expect_invalidated_by([&] { return hipMemsetAsync(device, 0, 4, nullptr); }, kImplicit);
}

TEST_F(Capture, InRelaxedModeAllowsAllocation) {
  begin(hipStreamCaptureModeRelaxed);
  const DeviceArray<int> array(1);
  EXPECT_HIP(end());
}

TEST_F(Capture, RejectsCallsOutOfOrder) {
  EXPECT_EQ(end(), hipErrorIllegalState);
  EXPECT_EQ(hipStreamBeginCapture(nullptr, hipStreamCaptureModeGlobal),
            hipErrorStreamCaptureUnsupported);
  begin();
  EXPECT_EQ(hipStreamBeginCapture(stream_, hipStreamCaptureModeGlobal), hipErrorIllegalState);
  std::thread([this] { EXPECT_EQ(end(), hipErrorStreamCaptureWrongThread); }).join();
  EXPECT_HIP(end());
}

TEST_F(Capture, FollowsAForkThatIsJoined) {
  begin();
  order(stream_, hipStreamPerThread);
  queue_add(1, hipStreamPerThread);
  EXPECT_EQ(end(), hipErrorStreamCaptureUnjoined);

  begin();
  order(stream_, hipStreamPerThread);
  queue_add(1, hipStreamPerThread);
  queue_add(2, stream_);
  order(hipStreamPerThread, stream_);
  ASSERT_HIP(end());
  EXPECT_EQ(count(), 0);
  replay(1);
  EXPECT_EQ(count(), 3);
}

TEST(Reset, FreesMemoryAndStreams) {
  void* pointer = nullptr;
  hipStream_t stream = nullptr;
  ASSERT_HIP(hipMalloc(&pointer, 4));
  ASSERT_HIP(hipStreamCreate(&stream));
  ASSERT_HIP(hipDeviceReset());
  EXPECT_EQ(hipFree(pointer), hipErrorInvalidValue);
  EXPECT_EQ(hipStreamDestroy(stream), hipErrorInvalidHandle);
}

}  // namespace
