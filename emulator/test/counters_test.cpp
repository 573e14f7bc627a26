// The counts of launches, instructions and bytes, against values that follow from the source.
#include <array>
#include <cstdint>
#include <cstdlib>

#include "emulator/include/hipemu_counters.h"
#include "support.hpp"

namespace {

using Bytes = std::array<std::uint64_t, 2>;  // Read and written.

std::vector<hipEmuCounters> all_counters() {
  std::vector<hipEmuCounters> counters(hipEmuGetCounters(nullptr, 0));
  EXPECT_EQ(hipEmuGetCounters(counters.data(), counters.size()), counters.size());
  return counters;
}

template <class... Parameters, class... Arguments>
hipEmuCounters count(void (*kernel)(Parameters...), int blocks, int threads,
                     Arguments... arguments) {
  hipEmuResetCounters();
  kernel<<<blocks, threads>>>(arguments...);
  const std::vector<hipEmuCounters> counters = all_counters();
  EXPECT_EQ(counters.size(), 1U);
  return counters.at(0);
}

Bytes bytes_of(const hipEmuCounters& counters) {
  return {counters.bytes_read, counters.bytes_written};
}

__global__ void do_nothing() {}

__global__ void count_down_from_10000() {
  asm volatile(
      "s_mov_b32 s20, 10000\n"
      "1: s_sub_u32 s20, s20, 1\n"
      "s_cmp_lg_u32 s20, 0\n"
      "s_cbranch_scc1 1b" ::
          : "s20", "scc");
}

template <class From, class To>
__global__ void convert(const From* from, To* to, unsigned size) {
  const unsigned index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index < size) to[index] = from[index];
}

__global__ void add_one(unsigned long long* sum) { atomicAdd(sum + threadIdx.x % 2, 1); }

// All lanes read one address, so that is a scalar load.
__global__ void broadcast(const int* __restrict__ from, int* __restrict__ to) {
  to[threadIdx.x] = *from;
}

// One flat store goes to global memory in a quarter of the lanes, and else to LDS or scratch.
__global__ void store_in_each_space(int* global) {
  __shared__ int shared[64];
  int local = 0;
  int* place = threadIdx.x % 2 == 0 ? &local : (threadIdx.x % 4 == 1 ? shared : global);
  asm volatile("" : "+v"(place));
  *place = 1;
  asm volatile("" ::: "memory");
}

[[gnu::used]] __device__ int table[64];

__global__ void fill_table() { table[threadIdx.x] = 1; }

struct LargeArgument {
  int items[64];
};

__global__ void unpack(LargeArgument argument, int* to) {
  to[threadIdx.x] = argument.items[threadIdx.x];
}

TEST(Counters, CountEachInstructionOnceForEachWave) {
  const std::uint64_t waves = 3 * by_target(2, 4);  // The last of each block is partial.
  EXPECT_EQ(count(do_nothing, 3, 100).instructions, waves);
  EXPECT_EQ(count(count_down_from_10000, 3, 100).instructions, waves * (1 + 3 * 10000 + 1));
}

TEST(Counters, CountTheBytesOfActiveLanes) {
  const DeviceArray<uint4> from(1000);
  const DeviceArray<uint4> to(1000);
  EXPECT_EQ(bytes_of(count(convert<uint4, uint4>, 20, 96, from.data(), to.data(), 999)),
            (Bytes{999 * 16, 999 * 16}));
  const DeviceArray<std::uint8_t> narrow(1000);
  const DeviceArray<std::uint64_t> wide(1000);
  EXPECT_EQ(bytes_of(count(convert<std::uint8_t, std::uint64_t>, 20, 96, narrow.data(), wide.data(),
                           777)),
            (Bytes{777, 777 * 8}));
}

TEST(Counters, CountAnAtomicAsReadAndWritten) {
  const DeviceArray<unsigned long long> sums(2);
  EXPECT_EQ(bytes_of(count(add_one, 2, 50, sums.data())), (Bytes{800, 800}));
}

TEST(Counters, CountAScalarLoadOnceForEachWave) {
  const DeviceArray<int> from(1);
  const DeviceArray<int> to(128);
  EXPECT_EQ(bytes_of(count(broadcast, 1, 128, from.data(), to.data())),
            (Bytes{by_target(2U, 4U) * 4, 128 * 4}));
}

TEST(Counters, CountDeviceVariables) {
  EXPECT_EQ(bytes_of(count(fill_table, 1, 64)), (Bytes{0, 64 * 4}));
}

TEST(Counters, LeaveOutLdsScratchAndArguments) {
  const DeviceArray<int> to(64);
  EXPECT_EQ(bytes_of(count(store_in_each_space, 1, 64, to.data())), (Bytes{0, 16 * 4}));
  EXPECT_EQ(bytes_of(count(unpack, 1, 64, LargeArgument{}, to.data())), (Bytes{0, 64 * 4}));
}

TEST(Counters, AddUpForEachKernelInTheOrderOfFirstLaunches) {
  const DeviceArray<char> memory(100);
  hipEmuResetCounters();
  EXPECT_TRUE(all_counters().empty());
  fill_table<<<1, 10>>>();
  ASSERT_HIP(hipMemset(memory.data(), 0, 30));
  fill_table<<<1, 20>>>();
  ASSERT_HIP(hipMemcpy2D(memory.data(), 10, memory.data() + 50, 10, 4, 3, hipMemcpyDefault));

  const std::vector<hipEmuCounters> counters = all_counters();
  ASSERT_EQ(counters.size(), 3U);
  EXPECT_STREQ(counters[0].name, "(anonymous namespace)::fill_table()");
  EXPECT_EQ(counters[0].launches, 2U);
  EXPECT_EQ(bytes_of(counters[0]), (Bytes{0, 30 * 4}));
  EXPECT_STREQ(counters[1].name, "(fill)");
  EXPECT_EQ(bytes_of(counters[1]), (Bytes{0, 30}));
  EXPECT_STREQ(counters[2].name, "(copy)");
  EXPECT_EQ(bytes_of(counters[2]), (Bytes{12, 12}));

  hipEmuCounters first_two[3] = {};
  EXPECT_EQ(hipEmuGetCounters(first_two, 2), 3U);
  EXPECT_STREQ(first_two[1].name, "(fill)");
  EXPECT_EQ(first_two[2].name, nullptr);
}

TEST(Counters, CountAGraphEachTimeItRuns) {
  hipStream_t stream = nullptr;
  hipGraph_t graph = nullptr;
  hipGraphExec_t executable = nullptr;
  ASSERT_HIP(hipStreamCreate(&stream));
  hipEmuResetCounters();
  ASSERT_HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  do_nothing<<<1, 1, 0, stream>>>();
  ASSERT_HIP(hipStreamEndCapture(stream, &graph));
  ASSERT_HIP(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  EXPECT_TRUE(all_counters().empty());
  for (int run = 0; run < 3; ++run) ASSERT_HIP(hipGraphLaunch(executable, stream));
  EXPECT_EQ(all_counters().at(0).launches, 3U);
  EXPECT_HIP(hipGraphExecDestroy(executable));
  EXPECT_HIP(hipGraphDestroy(graph));
  EXPECT_HIP(hipStreamDestroy(stream));
}

TEST(Counters, StandInTheTrace) {
  const NewProcessWith environment("HIPEMU_TRACE", "1");
  const auto trace = [] {
    const DeviceArray<std::uint8_t> narrow(10);
    const DeviceArray<std::uint64_t> wide(10);
    convert<<<2, 8>>>(narrow.data(), wide.data(), 10);
    EXPECT_HIP(hipDeviceSynchronize());
    std::_Exit(0);
  };
  EXPECT_EXIT(trace(), testing::ExitedWithCode(0),
              "2 blocks of 8, [0-9]+ wave-instructions, 10 bytes read, 80 written, .*convert<");
}

}  // namespace
