// Source that asks for per-thread default streams by the macro alone.
#include "test/support/cuda_source.cuh"

// HIP renames its calls for these streams, so their forms are checked once more.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#include "test/conformance/runtime/forms.cuh"
#include "test/conformance/runtime/signatures.cuh"

namespace {

using test::check;

__global__ void add(int* value, int amount) { *value += amount; }

TEST(PerThreadStreams, LaunchesAndCopiesTakeTheThreadsStream) {
  const test::DeviceArray<int> values(2);
  check(cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal));
  add<<<1, 1>>>(values.get(), 5);
  check(cudaMemcpyAsync(values.get() + 1, values.get(), sizeof(int), cudaMemcpyDeviceToDevice));
  cudaGraph_t graph = nullptr;
  check(cudaStreamEndCapture(nullptr, &graph));
  EXPECT_EQ(values.read(), (std::vector<int>{0, 0}));

  cudaGraphExec_t executable = nullptr;
  check(cudaGraphInstantiateWithFlags(&executable, graph, 0));
  check(cudaGraphLaunch(executable, nullptr));
  check(cudaStreamSynchronize(nullptr));
  EXPECT_EQ(values.read(), (std::vector<int>{5, 5}));
  check(cudaGraphExecDestroy(executable));
  check(cudaGraphDestroy(graph));
}

// HIP has no per-thread forms of these calls.
TEST(PerThreadStreams, SoDoAllocationsAndConfiguredLaunches) {
  const test::DeviceArray<int> value(1);
  check(cudaDeviceSynchronize());
  check(cudaStreamBeginCapture(nullptr, cudaStreamCaptureModeGlobal));
  int* temporary = nullptr;
  check(cudaMallocAsync(&temporary, sizeof(int), nullptr));
  check(cudaMemsetAsync(temporary, 0, sizeof(int)));
  cudaLaunchConfig_t config = {};
  config.gridDim = config.blockDim = 1;
  check(cudaLaunchKernelEx(&config, add, temporary, short{9}));
  check(cudaMemcpyAsync(value.get(), temporary, sizeof(int), cudaMemcpyDefault));
  check(cudaFreeAsync(temporary, nullptr));
  cudaGraph_t graph = nullptr;
  check(cudaStreamEndCapture(nullptr, &graph));
  EXPECT_EQ(value.read()[0], 0);

  cudaGraphExec_t executable = nullptr;
  check(cudaGraphInstantiate(&executable, graph));
  check(cudaGraphLaunch(executable, nullptr));
  EXPECT_EQ(value.read()[0], 9);
  check(cudaGraphExecDestroy(executable));
  check(cudaGraphDestroy(graph));
}

__device__ int* pointer_variable;

TEST(PerThreadStreams, ASymbolStandsForItselfThoughItIsAPointer) {
  int target = 0;
  int *const written = &target, *read = nullptr;
  check(cudaMemcpyToSymbolAsync(pointer_variable, static_cast<const void*>(&written),
                                sizeof(written)));
  check(cudaMemcpyFromSymbol(static_cast<void*>(&read), pointer_variable, sizeof(read)));
  EXPECT_EQ(read, written);
}

}  // namespace
