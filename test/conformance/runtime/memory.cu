// Calls about memory and graphs, at the edges where HIP's differ.
#include <cuda.h>

#include <algorithm>

#include "test/support/cuda_source.cuh"
#include "versions.cuh"

namespace {

using test::check;
using Bytes = std::vector<unsigned char>;

CUdeviceptr address_of(void* memory) { return reinterpret_cast<CUdeviceptr>(memory); }

TEST(NoMemory, CanBeAllocatedAndFreed) {
  int other = 0;
  void* memory = &other;
  EXPECT_EQ(cudaMallocManaged(&memory, 0), cudaSuccess);
  EXPECT_EQ(memory, nullptr);
  EXPECT_EQ(cudaFreeAsync(nullptr, nullptr), cudaSuccess);
  EXPECT_EQ(cudaFreeHost(nullptr), cudaSuccess);
  EXPECT_EQ(cudaGetLastError(), cudaSuccess);
  CUdeviceptr none = {};
  EXPECT_EQ(cuMemAlloc(&none, 0), CUDA_ERROR_INVALID_VALUE);
}

TEST(Pointers, TheDriversAreIntegers) {
  static_assert(std::is_same_v<CUdeviceptr, unsigned long long>);
  const test::DeviceArray<unsigned char> bytes(Bytes{1, 2, 3, 4});
  CUdeviceptr at = address_of(bytes.get());
  EXPECT_EQ(cuMemcpy(at + 3, at, 1), CUDA_SUCCESS);
  EXPECT_EQ(cuMemsetD8(++at, 9, 1), CUDA_SUCCESS);
  EXPECT_EQ(cuMemcpyAsync(at - 1, at + 1, 1, nullptr), CUDA_SUCCESS);
  EXPECT_EQ(bytes.read(), (Bytes{3, 9, 3, 1}));
}

TEST(Copies, InABatch) {
  const test::DeviceArray<unsigned char> source(Bytes{1, 2, 3, 4}), target(4);
  unsigned char* to[] = {target.get(), target.get() + 3};
  unsigned char* from[] = {source.get() + 2, source.get()};
  size_t sizes[] = {2, 1};
  cudaMemcpyAttributes attributes = {};
  attributes.srcAccessOrder = cudaMemcpySrcAccessOrderStream;
#if HAS_CUDA_13_FORMS
  check(cudaMemcpyBatchAsync(to, from, sizes, 2, attributes, cudaStreamPerThread));
#else
  size_t failed = 0;
  check(cudaMemcpyBatchAsync(to, from, sizes, 2, attributes, &failed, cudaStreamPerThread));
#endif
  EXPECT_EQ(target.read(), (Bytes{3, 4, 0, 1}));
}

TEST(ManagedMemory, MovesToTheHostAsALocation) {
  int* value = nullptr;
  check(cudaMallocManaged(&value, sizeof(int)));
  check(cudaMemset(value, 1, sizeof(int)));
  const cudaMemLocation host = {cudaMemLocationTypeHost, 0};
  check(cudaMemAdvise(value, sizeof(int), cudaMemAdviseSetPreferredLocation, host));
  check(cudaMemPrefetchAsync(value, sizeof(int), host, 0));
  check(cudaDeviceSynchronize());
  EXPECT_EQ(*value, 0x01010101);
  check(cudaFree(value));
}

TEST(Pools, TheHintOfTheirUsageChangesNothingElse) {
  cudaMemPoolProps properties = {};
  properties.maxSize = 7;
  properties.usage = cudaMemPoolCreateUsageHwDecompress;
  EXPECT_EQ(properties.usage, 2);
  EXPECT_EQ(properties.maxSize, 7U);
  EXPECT_EQ(properties.handleTypes, cudaMemHandleTypeNone);
  static_assert(sizeof(properties) == 88);
}

TEST(Pointers, UnknownOnesAreUnregistered) {
  int local = 0;
  for (int* pointer : {&local, static_cast<int*>(nullptr)}) {
    cudaPointerAttributes attributes;
    ASSERT_EQ(cudaPointerGetAttributes(&attributes, pointer), cudaSuccess);
    EXPECT_EQ(attributes.type, cudaMemoryTypeUnregistered);
    EXPECT_EQ(attributes.hostPointer, pointer);
  }
  CUpointer_attribute wanted = CU_POINTER_ATTRIBUTE_MEMORY_TYPE;
  unsigned type = 7;
  void* answer = &type;
  EXPECT_EQ(cuPointerGetAttribute(answer, wanted, address_of(&local)), CUDA_ERROR_INVALID_VALUE);
  EXPECT_EQ(cuPointerGetAttributes(1, &wanted, &answer, address_of(&local)), CUDA_SUCCESS);
  EXPECT_EQ(type, 0U);
  wanted = CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL;
  answer = &local;
  EXPECT_EQ(cuPointerGetAttributes(1, &wanted, &answer, address_of(nullptr)), CUDA_SUCCESS);
  EXPECT_EQ(local, cudaInvalidDeviceId);
  EXPECT_EQ(cudaGetLastError(), cudaSuccess);
}

template <class T>
T attribute_of(void* memory, CUpointer_attribute attribute) {
  T value = ~T{0};
  EXPECT_EQ(cuPointerGetAttribute(&value, attribute, address_of(memory)), CUDA_SUCCESS);
  return value;
}

TEST(Pointers, TheDriverWritesWholeAnswers) {
  constexpr size_t kBytes = 4096;
  void *managed = nullptr, *pinned = nullptr;
  check(cudaMallocManaged(&managed, kBytes));
  check(cudaMallocHost(&pinned, kBytes));
  EXPECT_EQ(attribute_of<unsigned>(managed, CU_POINTER_ATTRIBUTE_MEMORY_TYPE),
            unsigned{CU_MEMORYTYPE_DEVICE});
  EXPECT_EQ(attribute_of<unsigned>(pinned, CU_POINTER_ATTRIBUTE_MEMORY_TYPE),
            unsigned{CU_MEMORYTYPE_HOST});
  EXPECT_EQ(attribute_of<unsigned>(managed, CU_POINTER_ATTRIBUTE_IS_MANAGED), 1U);
  EXPECT_EQ(attribute_of<unsigned>(pinned, CU_POINTER_ATTRIBUTE_IS_MANAGED), 0U);
  EXPECT_EQ(attribute_of<size_t>(managed, CU_POINTER_ATTRIBUTE_RANGE_SIZE), kBytes);
  EXPECT_LT(attribute_of<unsigned long long>(managed, CU_POINTER_ATTRIBUTE_BUFFER_ID), 1ULL << 32);
  size_t bytes = 0;
  EXPECT_EQ(cuMemGetAddressRange(nullptr, &bytes, address_of(managed)), CUDA_SUCCESS);
  EXPECT_EQ(bytes, kBytes);
  check(cudaFree(managed));
  check(cudaFreeHost(pinned));
}

TEST(Pointers, RegisteringTwiceFails) {
  alignas(4096) static char page[4096];
  check(cudaHostRegister(page, sizeof(page), 0));
  EXPECT_EQ(cudaHostRegister(page, sizeof(page), 0), cudaErrorHostMemoryAlreadyRegistered);
  check(cudaHostUnregister(page));
  EXPECT_EQ(cudaGetLastError(), cudaErrorHostMemoryAlreadyRegistered);
}

class CapturedMemset : public testing::Test {
 protected:
  static constexpr size_t kBytes = 30000;

  // What a graph of `fill(memory, stream)` makes of ones.
  template <class Fill>
  static Bytes after(Fill fill) {
    const test::DeviceArray<unsigned char> memory(Bytes(kBytes, 1));
    check(cudaDeviceSynchronize());
    cudaStream_t stream = nullptr;
    cudaGraph_t graph = nullptr;
    cudaGraphExec_t executable = nullptr;
    check(cudaStreamCreate(&stream));
    check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    EXPECT_EQ(int{fill(memory.get(), stream)}, 0);
    check(cudaStreamEndCapture(stream, &graph));
    check(cudaGraphInstantiateWithFlags(&executable, graph));
    check(cudaGraphLaunch(executable, stream));
    const Bytes result = memory.read();
    check(cudaGraphExecDestroy(executable));
    check(cudaGraphDestroy(graph));
    check(cudaStreamDestroy(stream));
    return result;
  }

  Bytes expected = Bytes(kBytes, 1);
};

TEST_F(CapturedMemset, OfAnyLength) {
  for (const size_t bytes : {0, 1, 4096, 4097, 16384, 29001}) {
    std::fill_n(&expected[3], bytes, 0xAB);
    EXPECT_EQ(after([&](unsigned char* memory, cudaStream_t stream) {
                return cudaMemsetAsync(memory + 3, 0x1AB, bytes, stream);
              }),
              expected)
        << bytes;
  }
}

TEST_F(CapturedMemset, OfRows) {
  for (size_t row = 0; row < 5; ++row) std::fill_n(&expected[row * 6000], 5000, 0);
  EXPECT_EQ(after([](void* memory, cudaStream_t stream) {
              return cudaMemset2DAsync(memory, 6000, 0, 5000, 5, stream);
            }),
            expected);
}

TEST_F(CapturedMemset, OfSlices) {
  for (const size_t rows : {3, 4}) {
    for (size_t row = 0; row < 12; ++row)
      std::fill_n(&expected[row * 512], row % 4 < rows ? 9 : 0, 7);
    EXPECT_EQ(after([&](void* memory, cudaStream_t stream) {
                return cudaMemset3DAsync(make_cudaPitchedPtr(memory, 512, 512, 4), 7,
                                         make_cudaExtent(9, rows, 3), stream);
              }),
              expected)
        << rows;
  }
}

TEST_F(CapturedMemset, OfWords) {
  for (size_t i = 0; i < 10000; ++i) expected[i] = 2 + i % 2;
  EXPECT_EQ(after([](void* memory, cudaStream_t stream) {
              return cuMemsetD16Async(address_of(memory), 0x0302, 5000, stream);
            }),
            expected);
  for (size_t i = 0; i < 10000; ++i) expected[i] = 0xF0 + i % 4;
  EXPECT_EQ(after([](void* memory, cudaStream_t stream) {
              return cuMemsetD32Async(address_of(memory), 0xF3F2F1F0, 2500, stream);
            }),
            expected);
}

#if HAS_CUDA_13_FORMS
__global__ void nothing() {}

TEST(GraphEdges, AreOrdinaryInACapture) {
  cudaStream_t stream = nullptr;
  check(cudaStreamCreate(&stream));
  check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  nothing<<<1, 1, 0, stream>>>();
  nothing<<<1, 1, 0, stream>>>();
  cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
  cudaGraph_t graph = nullptr;
  const cudaGraphNode_t* last = nullptr;
  const cudaGraphEdgeData* edges = nullptr;
  size_t count = 0;
  check(cudaStreamGetCaptureInfo(stream, &status, nullptr, &graph, &last, &edges, &count));
  ASSERT_EQ(count, 1U);
  EXPECT_EQ(edges->type, cudaGraphDependencyTypeDefault);
  const cudaGraphNode_t second = *last;
  check(cudaStreamEndCapture(stream, &graph));

  cudaGraphNode_t first = nullptr;
  cudaGraphEdgeData edge = {};
  edge.type = cudaGraphDependencyTypeProgrammatic;
  check(cudaGraphNodeGetDependencies(second, &first, &edge, &count));
  EXPECT_EQ(edge.type, cudaGraphDependencyTypeDefault);
  check(cudaGraphRemoveDependencies(graph, &first, &second, &edge, 1));
  check(cudaGraphNodeGetDependencies(second, nullptr, nullptr, &count));
  EXPECT_EQ(count, 0U);
  check(cudaGraphDestroy(graph));
  check(cudaStreamDestroy(stream));
}
#endif

}  // namespace
