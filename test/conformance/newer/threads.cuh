// Runs a function in each thread of a block, and compares what it returns.
#pragma once

#include "test/support/cuda_source.cuh"

namespace newer {

using test::check;

constexpr int kThreads = 256;

// `cells` is global memory that starts as zeros.
template <class Body>
__global__ void in_each_thread(Body body, int* cells, long long* results) {
  const int t = threadIdx.y * blockDim.x + threadIdx.x;
  results[t] = body(t, cells);
}

template <class Body, class Reference>
void expect_in_threads(Body body, Reference reference) {
  const test::DeviceArray<int> cells(4 * kThreads);
  const test::DeviceArray<long long> results(kThreads);
  in_each_thread<<<1, dim3(16, kThreads / 16)>>>(body, cells.get(), results.get());
  std::vector<long long> expected(kThreads);
  for (int t = 0; t < kThreads; ++t) expected[t] = reference(t);
  EXPECT_EQ(results.read(), expected);
}

// nvcc allows no lambda for the device in a private function, such as a TEST's body.
#define THREADS_TEST(suite, name)      \
  inline void suite##name();           \
  TEST(suite, name) { suite##name(); } \
  inline void suite##name()

}  // namespace newer
