// Source that asks for per-thread default streams by the macro alone.
#include "test/support/cuda_source.cuh"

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

}  // namespace
