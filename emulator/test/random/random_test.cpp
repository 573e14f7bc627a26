// Random functions, compiled at the level of optimisation in LEVEL, against the same on the host.
#include <random>
#include <tuple>
#include <utility>

#include "../support.hpp"
#include "operations.hpp"

namespace {

/// `own` has inputs of the thread, and `shared` those of the block, which are in scalar registers.
template <int Index>
ON_BOTH u64 random_function(const u64* own, const u64* shared, Totals* totals);

// generate.py writes its specialisations, and kFunctions.
#include FUNCTIONS

constexpr int kInputs = 9;
constexpr int kBlocks = 24;
constexpr int kThreads = 96;

// The blocks' totals are in LDS for odd functions, and in global memory for even ones.
template <int Index>
__global__ void evaluate(const u64* __restrict inputs, u64* __restrict results, Totals* totals) {
  __shared__ u64 room[sizeof(Totals) / sizeof(u64)];
  Totals* const own_totals = Index % 2 == 0 ? totals + blockIdx.x : reinterpret_cast<Totals*>(room);
  if (threadIdx.x == 0) *own_totals = {};
  __syncthreads();
  const u64 thread = blockIdx.x * kThreads + threadIdx.x;
  const u64* shared = inputs + u64{blockIdx.x} * kThreads * kInputs;
  results[thread] = random_function<Index>(inputs + thread * kInputs, shared, own_totals);
  __syncthreads();
  if (threadIdx.x == 0) totals[blockIdx.x] = *own_totals;
}

auto fields(const Totals& t) {
  return std::tuple(t.sum, t.least, t.most, t.any_bits, t.odd_bits, t.sum_by_loop, t.float_sum,
                    t.double_sum);
}

void check_function(int index, void (*kernel)(const u64*, u64*, Totals*),
                    u64 (*on_host)(const u64*, const u64*, Totals*)) {
  std::mt19937_64 random(index);
  std::vector<u64> inputs(std::size_t{kBlocks} * kThreads * kInputs);
  for (u64& input : inputs) input = random();
  const DeviceArray<u64> device_inputs(inputs);
  const DeviceArray<u64> device_results(std::size_t{kBlocks} * kThreads);
  const DeviceArray<Totals> device_totals(kBlocks);
  kernel<<<kBlocks, kThreads>>>(device_inputs.data(), device_results.data(), device_totals.data());
  const std::vector<u64> results = device_results.read();
  const std::vector<Totals> totals = device_totals.read();
  for (std::size_t block = 0; block < kBlocks; ++block) {
    Totals expected;
    for (std::size_t thread = block * kThreads; thread < (block + 1) * kThreads; ++thread) {
      ASSERT_EQ(results[thread],
                on_host(&inputs[thread * kInputs], &inputs[block * kThreads * kInputs], &expected))
          << "function " << index << " of " << FUNCTIONS << ", thread " << thread;
    }
    ASSERT_EQ(fields(totals[block]), fields(expected))
        << "function " << index << " of " << FUNCTIONS;
  }
}

template <int... Index>
void check_functions(std::integer_sequence<int, Index...> /*indices*/) {
  (check_function(Index, evaluate<Index>, random_function<Index>), ...);
}

#define TEST_OF_LEVEL(level) TEST(RandomFunctions, level)
TEST_OF_LEVEL(LEVEL) { check_functions(std::make_integer_sequence<int, kFunctions>()); }

}  // namespace
