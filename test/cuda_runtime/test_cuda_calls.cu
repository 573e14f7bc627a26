// The runtime's calls, as CUDA programs make them.
#include <cuda_profiler_api.h>
#include <cuda_runtime.h>

#include <cstdint>

#include "test/support/cuda_source.cuh"

namespace {

using test::check;
using Ints = std::vector<int>;

__global__ void add(int* items, int addend) { items[threadIdx.x] += addend; }

TEST(Device, HasWarpsOf32) {
  cudaDeviceProp properties;
  check(cudaGetDeviceProperties(&properties, 0));
  EXPECT_EQ(properties.warpSize, 32);
  const std::pair<cudaDeviceAttr, size_t> attributes[] = {
      {cudaDevAttrWarpSize, 32},
      {cudaDevAttrComputeCapabilityMajor, properties.major},
      {cudaDevAttrComputeCapabilityMinor, properties.minor},
      {cudaDevAttrMultiProcessorCount, properties.multiProcessorCount},
      {cudaDevAttrMaxSharedMemoryPerBlockOptin, properties.sharedMemPerBlockOptin},
      {cudaDevAttrGlobalMemoryBusWidth, properties.memoryBusWidth}};
  for (const auto& [attribute, expected] : attributes) {
    int value = -1;
    check(cudaDeviceGetAttribute(&value, attribute, 0));
    EXPECT_EQ(size_t(value), expected) << attribute;
  }
}

TEST(Device, ReportsCudasVersion) {
  int version = 0;
  check(cudaRuntimeGetVersion(&version));
  EXPECT_EQ(version / 1000, CUDART_VERSION / 1000);
  EXPECT_GE(version, 12000);
}

TEST(Device, RemembersPreferences) {
  check(cudaDeviceSetLimit(cudaLimitStackSize, 4096));
  size_t bytes = 0;
  check(cudaDeviceGetLimit(&bytes, cudaLimitStackSize));
  EXPECT_GE(bytes, 4096U);
  check(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync));
  unsigned flags = 0;
  check(cudaGetDeviceFlags(&flags));
  EXPECT_EQ(flags & cudaDeviceScheduleMask, unsigned{cudaDeviceScheduleBlockingSync});
  EXPECT_EQ(cudaDeviceSetCacheConfig(cudaFuncCachePreferL1), cudaSuccess);
  EXPECT_EQ(cudaProfilerStart(), cudaSuccess);
  EXPECT_EQ(cudaProfilerStop(), cudaSuccess);
}

TEST(Errors, HaveCudasNames) {
  void* memory = nullptr;
  EXPECT_EQ(cudaMalloc(&memory, size_t{1} << 50), cudaErrorMemoryAllocation);
  EXPECT_EQ(cudaGetLastError(), cudaErrorMemoryAllocation);
  EXPECT_EQ(cudaGetLastError(), cudaSuccess);
  cudaDeviceProp properties;
  EXPECT_EQ(cudaGetDeviceProperties(&properties, 1000), cudaErrorInvalidDevice);
  int value = 7;
  EXPECT_EQ(cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, 1000), cudaErrorInvalidDevice);
  cudaGetLastError();
}

template <class T>
__global__ void reverse_in_shared(T* items, int spacing) {
  extern __shared__ int staged[];
  staged[threadIdx.x * spacing] = items[threadIdx.x];
  __syncthreads();
  items[threadIdx.x] = staged[(blockDim.x - 1 - threadIdx.x) * spacing];
}

TEST(Kernels, AreNamedWithoutACast) {
  constexpr int kBytes = 60000;
  check(cudaFuncSetAttribute(reverse_in_shared<int>, cudaFuncAttributeMaxDynamicSharedMemorySize,
                             kBytes));
  check(cudaFuncSetAttribute(add, cudaFuncAttributePreferredSharedMemoryCarveout,
                             cudaSharedmemCarveoutMaxShared));
  check(cudaFuncSetCacheConfig(add, cudaFuncCachePreferShared));
  cudaFuncAttributes attributes;
  check(cudaFuncGetAttributes(&attributes, reverse_in_shared<int>));
  EXPECT_GE(attributes.maxDynamicSharedSizeBytes, kBytes);
  int blocks = 0, threads = 0;
  check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, add, 128, 0));
  EXPECT_GT(blocks, 0);
  check(cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, add));
  EXPECT_GE(threads, 32);

  const test::DeviceArray<int> items(Ints{1, 2, 3});
  reverse_in_shared<<<1, 3, kBytes>>>(items.get(), 7000);
  int* pointer = items.get();
  int addend = 10;
  void* arguments[] = {static_cast<void*>(&pointer), &addend};
  check(cudaLaunchKernel(add, 1, 3, arguments));
  EXPECT_EQ(items.read(), (Ints{13, 12, 11}));
}

TEST(CudaLaunches, FromAConfiguration) {
  const test::DeviceArray<int> items(Ints{1, 2, 3});
  cudaLaunchConfig_t config = {};
  config.gridDim = 1;
  config.blockDim = 2;
  check(cudaLaunchKernelEx(&config, add, items.get(), 100));
  EXPECT_EQ(items.read(), (Ints{101, 102, 3}));
}

__constant__ int weights[2];
__device__ int weighted;

__global__ void weigh() { weighted = 10 * weights[0] + weights[1]; }

TEST(Memory, Symbols) {
  const int values[] = {4, 2};
  check(cudaMemcpyToSymbol(weights, values, sizeof(values)));
  weigh<<<1, 1>>>();
  int result = 0;
  check(cudaMemcpyFromSymbol(&result, weighted, sizeof(result)));
  EXPECT_EQ(result, 42);
}

TEST(Memory, PinnedAndManaged) {
  int *pinned = nullptr, *mapped = nullptr, *managed = nullptr;
  check(cudaMallocHost(&pinned, sizeof(int)));
  check(cudaHostGetDevicePointer(&mapped, pinned, 0));
  check(cudaMallocManaged(&managed, sizeof(int)));
  *pinned = 1;
  *managed = 2;
  cudaPointerAttributes attributes;
  check(cudaPointerGetAttributes(&attributes, managed));
  EXPECT_EQ(attributes.type, cudaMemoryTypeManaged);
  int can_prefetch = 0;
  check(cudaDeviceGetAttribute(&can_prefetch, cudaDevAttrConcurrentManagedAccess, 0));
  if (can_prefetch != 0) {
    const cudaMemLocation device = {cudaMemLocationTypeDevice, 0};
    check(cudaMemAdvise(managed, sizeof(int), cudaMemAdviseSetPreferredLocation, device));
    check(cudaMemPrefetchAsync(managed, sizeof(int), device, 0));
    const cudaMemLocation nowhere = {cudaMemLocationTypeInvalid, 0};
    EXPECT_EQ(cudaMemAdvise(managed, sizeof(int), cudaMemAdviseSetPreferredLocation, nowhere),
              cudaErrorInvalidValue);
    cudaGetLastError();
  }
  add<<<1, 1>>>(mapped, 10);
  add<<<1, 1>>>(managed, 20);
  check(cudaDeviceSynchronize());
  EXPECT_EQ(*pinned, 11);
  EXPECT_EQ(*managed, 22);
  check(cudaFreeHost(pinned));
  check(cudaFree(managed));
}

TEST(Memory, Registered) {
  struct alignas(4096) Page {
    int items[1024];
  };
  std::vector<Page> page(1);
  check(cudaHostRegister(page.data(), sizeof(Page), cudaHostRegisterMapped));
  EXPECT_EQ(cudaHostRegister(page.data(), sizeof(Page), cudaHostRegisterMapped),
            cudaErrorHostMemoryAlreadyRegistered);
  int* mapped = nullptr;
  check(cudaHostGetDevicePointer(&mapped, page.data(), 0));
  add<<<1, 2>>>(mapped, 5);
  check(cudaDeviceSynchronize());
  check(cudaHostUnregister(page.data()));
  EXPECT_EQ(page[0].items[1], 5);
  EXPECT_EQ(cudaHostUnregister(page.data()), cudaErrorHostMemoryNotRegistered);
  cudaGetLastError();
}

TEST(Memory, Rows) {
  char* rows = nullptr;
  size_t pitch = 0;
  check(cudaMallocPitch(&rows, &pitch, 3, 2));
  check(cudaMemcpy2D(rows, pitch, "abcdef", 3, 3, 2, cudaMemcpyHostToDevice));
  check(cudaMemset2D(rows, pitch, 'x', 1, 2));
  check(cudaMemset2DAsync(rows + 2, pitch, 'y', 1, 1));
  char text[7] = {};
  check(cudaMemcpy2D(text, 3, rows, pitch, 3, 2, cudaMemcpyDeviceToHost));
  EXPECT_STREQ(text, "xbyxef");
  check(cudaFree(rows));
}

TEST(Memory, Slices) {
  const cudaExtent whole = make_cudaExtent(2, 2, 3);
  cudaPitchedPtr box;
  check(cudaMalloc3D(&box, whole));
  check(cudaMemset3D(box, '.', whole));
  char text[13] = "abcd";
  cudaMemcpy3DParms in = {};
  in.srcPtr = make_cudaPitchedPtr(text, 1, 1, 2);
  in.dstPtr = box;
  in.dstPos = make_cudaPos(1, 0, 1);
  in.extent = make_cudaExtent(1, 2, 2);
  in.kind = cudaMemcpyHostToDevice;
  check(cudaMemcpy3D(&in));
  cudaMemcpy3DParms out = {};
  out.srcPtr = box;
  out.dstPtr = make_cudaPitchedPtr(text, 2, 2, 2);
  out.extent = whole;
  out.kind = cudaMemcpyDeviceToHost;
  check(cudaMemcpy3DAsync(&out));
  check(cudaDeviceSynchronize());
  EXPECT_STREQ(text, ".....a.b.c.d");
  check(cudaFree(box.ptr));
}

class Stream : public testing::Test {
 protected:
  void SetUp() override { check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking)); }
  void TearDown() override { check(cudaStreamDestroy(stream)); }

  cudaGraph_t capture_adds(int* items, int addend, int launches) const {
    check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
    check(cudaStreamGetCaptureInfo(stream, &status));
    EXPECT_EQ(status, cudaStreamCaptureStatusActive);
    for (int i = 0; i < launches; ++i) add<<<1, 1, 0, stream>>>(items, addend);
    cudaGraph_t graph = nullptr;
    check(cudaStreamEndCapture(stream, &graph));
    return graph;
  }

  cudaStream_t stream = nullptr;
};

TEST_F(Stream, AllocatesFromThePool) {
  cudaMemPool_t pool = nullptr;
  check(cudaDeviceGetDefaultMemPool(&pool, 0));
  uint64_t threshold = 1 << 20, read_back = 0;
  check(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &threshold));
  check(cudaMemPoolGetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &read_back));
  EXPECT_EQ(read_back, threshold);
  int* item = nullptr;
  int result = 0;
  check(cudaMallocFromPoolAsync(&item, sizeof(int), pool, stream));
  check(cudaMemsetAsync(item, 0, sizeof(int), stream));
  add<<<1, 1, 0, stream>>>(item, 9);
  check(cudaMemcpyAsync(&result, item, sizeof(int), cudaMemcpyDeviceToHost, stream));
  check(cudaFreeAsync(item, stream));
  check(cudaStreamSynchronize(stream));
  check(cudaMemPoolTrimTo(pool, 0));
  EXPECT_EQ(result, 9);
}

void CUDART_CB note_status(cudaStream_t /*stream*/, cudaError_t status, void* noted) {
  *static_cast<cudaError_t*>(noted) = status;
}

TEST_F(Stream, CallsBackBeforeALaterEvent) {
  cudaError_t noted = cudaErrorUnknown;
  cudaEvent_t event = nullptr;
  check(cudaEventCreate(&event, cudaEventDisableTiming));
  check(cudaStreamAddCallback(stream, note_status, &noted, 0));
  check(cudaEventRecordWithFlags(event, stream, cudaEventRecordDefault));
  check(cudaEventSynchronize(event));
  EXPECT_EQ(noted, cudaSuccess);
  float milliseconds = 0;
  EXPECT_EQ(cudaEventElapsedTime(&milliseconds, event, event), cudaErrorInvalidResourceHandle);
  cudaGetLastError();
  check(cudaEventDestroy(event));
}

TEST_F(Stream, ReplaysAndUpdatesAGraph) {
  const test::DeviceArray<int> total(1);
  check(cudaDeviceSynchronize());
  const cudaGraph_t graphs[] = {capture_adds(total.get(), 1, 1), capture_adds(total.get(), 10, 1),
                                capture_adds(total.get(), 100, 2)};
  cudaGraphExec_t executable = nullptr;
  check(cudaGraphInstantiate(&executable, graphs[0]));
  check(cudaGraphLaunch(executable, stream));
  cudaGraphExecUpdateResultInfo info;
  check(cudaGraphExecUpdate(executable, graphs[1], &info));
  check(cudaGraphLaunch(executable, stream));
  EXPECT_EQ(total.read(), Ints{11});
  EXPECT_EQ(cudaGraphExecUpdate(executable, graphs[2], &info), cudaErrorGraphExecUpdateFailure);
  EXPECT_EQ(info.result, cudaGraphExecUpdateErrorTopologyChanged);
  cudaGetLastError();
  check(cudaGraphExecDestroy(executable));
  for (cudaGraph_t graph : graphs) check(cudaGraphDestroy(graph));
}

TEST_F(Stream, CopiesToAPeer) {
  const test::DeviceArray<int> from(Ints{1, 2}), to(2);
  check(cudaDeviceSynchronize());
  check(cudaMemcpyPeer(to.get(), 0, from.get() + 1, 0, sizeof(int)));
  check(cudaMemcpyPeerAsync(to.get() + 1, 0, from.get(), 0, sizeof(int), stream));
  EXPECT_EQ(to.read(), (Ints{2, 1}));
}

}  // namespace
