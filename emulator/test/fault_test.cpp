// Faulty programs: each must stop with a message that says what went wrong and where.
#include <cassert>
#include <string>

#include "support.hpp"

namespace {

constexpr int kLineOfWriteAt = __LINE__ + 1;
__global__ void write_at(int* data, long shift) { data[threadIdx.x + shift] = 1; }

__global__ void read_uniformly(const int* __restrict data, int index, int* __restrict result) {
  *result = data[index];
}

__global__ void add_atomically(int* counter) { atomicAdd(counter + threadIdx.x, 1); }

__global__ void read_lds(int index, int* result) {
  extern __shared__ int dynamic_lds[];
  *result = dynamic_lds[index];
}

__global__ void read_scratch(int index, int* result) {
  volatile int values[64] = {};
  *result = values[index];
}

/// Takes a generic pointer, so that the access is a flat instruction.
__device__ __noinline__ int read_flat(const volatile int* pointer) { return *pointer; }

__global__ void read_lds_or_global(int index, bool from_lds, int* result) {
  extern __shared__ int dynamic_lds[];
  *result = read_flat((from_lds ? dynamic_lds : result) + index);
}

__device__ __noinline__ int sum_up_to(int last) {
  const volatile int kept = last;
  const int rest = last == 0 ? 0 : sum_up_to(last - 1);
  return rest + kept;
}

__global__ void recurse(int depth, int* result) { *result = sum_up_to(depth); }

__global__ void call(void (*function)()) { function(); }

__global__ void fail_assertion([[maybe_unused]] int value) {
  // What assert() expands to, whether or not NDEBUG is defined.
  if (value != 0) __assert_fail("value == 0", "source.cpp", 12, "fail_assertion");
}

__global__ void multiply_matrices() {
  asm volatile(ON_GFX942("v_mfma_f32_4x4x1_16b_f32 a[0:3], v0, v0, 0")
                   ON_GFX1100("v_wmma_f32_16x16x16_f16 v[0:7], v[8:15], v[8:15], v[0:7]"));
}

__global__ void execute_garbage() { asm volatile(".long 0xffffffff"); }

__global__ void use_trap_register() { asm volatile("s_mov_b32 ttmp4, 0"); }

__global__ void clamp_a_carry() {
  asm volatile(ON_GFX942("v_add_co_u32_e64 v1, vcc, v0, v0 clamp")
                   ON_GFX1100("v_add_co_u32 v1, vcc_lo, v0, v0 clamp")::
                       : "v1", "vcc");
}

/// The pattern of a fault report.
std::string report(const std::string& reason, const std::string& kernel,
                   const std::string& instruction) {
  return "HIP emulator: " + reason + "\n  kernel: +\\(anonymous namespace\\)::" + kernel +
         "\\(.*\n  instruction: " + instruction;
}

template <class... Parameters, class... Arguments>
void run(void (*kernel)(Parameters...), unsigned threads, Arguments... arguments) {
  constexpr unsigned kDynamicLdsBytes = 64;
  kernel<<<1, threads, kDynamicLdsBytes>>>(arguments...);
  ASSERT_HIP(hipDeviceSynchronize());
}

class FaultDeathTest : public testing::Test {
 protected:
  DeviceArray<int> array_{100};
  int* data_ = array_.data();
};

TEST_F(FaultDeathTest, OverrunByOneElement) {
  run(write_at, 100, data_, 0);
  EXPECT_DEATH(run(write_at, 101, data_, 0),
               report("bad address: lane " + std::to_string(by_target(36, 4)) +
                          " writes 4 bytes at .*offset 400 of an allocation of 400 bytes",
                      "write_at",
                      by_target("global_store_dword .*block \\(0, 0, 0\\), wave 1",
                                "global_store_b32 .*block \\(0, 0, 0\\), wave 3")));
}

TEST_F(FaultDeathTest, Underrun) {
  EXPECT_DEATH(run(write_at, 64, data_, -1), "lane 0 writes 4 bytes at .*offset -4 of");
}

TEST_F(FaultDeathTest, AccessThatStraddlesTheEnd) {
  const DeviceArray<char> bytes(7);
  EXPECT_DEATH(run(write_at, 2, reinterpret_cast<int*>(bytes.data()), 0),
               "lane 1 writes 4 bytes at .*offset 4 of an allocation of 7 bytes");
}

TEST_F(FaultDeathTest, HostAndNullPointers) {
  int on_host = 0;
  EXPECT_DEATH(run(write_at, 1, &on_host, 0), "in no allocation");
  EXPECT_DEATH(run(write_at, 1, nullptr, 0), "in no allocation");
}

TEST_F(FaultDeathTest, FreedMemory) {
  for (const std::size_t size : {100, 1 << 24}) {
    int* freed = DeviceArray<int>(size).data();
    const DeviceArray<int> successor(size);
    EXPECT_DEATH(run(write_at, 1, freed, 50), "offset 200 of an allocation of " +
                                                  std::to_string(4 * size) +
                                                  " bytes that has been freed");
  }
}

TEST_F(FaultDeathTest, MemoryFreedInStreamOrder) {
  int* pointer = nullptr;
  ASSERT_HIP(hipMallocAsync(&pointer, 4, nullptr));
  write_at<<<1, 1>>>(pointer, 0);
  ASSERT_HIP(hipFreeAsync(pointer, nullptr));
  EXPECT_DEATH(run(write_at, 1, pointer, 0), "has been freed");
}

TEST_F(FaultDeathTest, ReportHasTheThreadAndTheSourceLine) {
  EXPECT_DEATH(run(write_at, 101, data_, 0),
               "at: +[^\n]*fault_test.cpp:" + std::to_string(kLineOfWriteAt) + "\n.*lane " +
                   std::to_string(by_target(36, 4)) + ", thread \\(100, 0, 0\\)");
}

TEST_F(FaultDeathTest, ScalarLoad) {
  const DeviceArray<int> result(1);
  run(read_uniformly, 1, data_, 99, result.data());
  EXPECT_DEATH(run(read_uniformly, 1, data_, 100, result.data()),
               report("bad address: the wave reads 4 bytes at .*offset 400 .*", "read_uniformly",
                      by_target("s_load_dword", "s_load_b32")));
}

TEST_F(FaultDeathTest, Atomic) {
  EXPECT_DEATH(run(add_atomically, 2, data_ + 99), "lane 1 updates 4 bytes");
  int* misaligned = reinterpret_cast<int*>(reinterpret_cast<char*>(data_) + 2);
  EXPECT_DEATH(run(add_atomically, 1, misaligned), "misaligned");
}

TEST_F(FaultDeathTest, Lds) {
  run(read_lds, 1, 15, data_);
  EXPECT_DEATH(run(read_lds, 1, 16, data_),
               report("bad address: .*offset 64 of 64 bytes of LDS", "read_lds",
                      by_target("ds_read_b32", "ds_load_b32")));
  EXPECT_DEATH(run(read_lds, 1, -1, data_), "offset -4 of 64 bytes of LDS");
}

TEST_F(FaultDeathTest, LdsThroughAFlatPointer) {
  run(read_lds_or_global, 1, 15, true, data_);
  run(read_lds_or_global, 1, 16, false, data_);
  EXPECT_DEATH(run(read_lds_or_global, 1, 16, true, data_),
               by_target("64 bytes of LDS.*flat_load_dword", "64 bytes of LDS.*flat_load_b32"));
}

TEST_F(FaultDeathTest, Scratch) {
  run(read_scratch, 1, 63, data_);
  EXPECT_DEATH(run(read_scratch, 1, 1000, data_),
               report("bad address: .* of scratch", "read_scratch",
                      by_target("(scratch|flat)_load_dword", "(scratch|flat)_load_b32")));
}

TEST_F(FaultDeathTest, RecursionDeeperThanTheStackLimit) {
  EXPECT_DEATH(run(recurse, 1, 200, data_), "bad address: .* of scratch");
  ASSERT_HIP(hipDeviceSetLimit(hipLimitStackSize, 1 << 16));
  run(recurse, 1, 200, data_);
  EXPECT_EQ(array_.read()[0], 200 * 201 / 2);
  ASSERT_HIP(hipDeviceSetLimit(hipLimitStackSize, 1024));
}

TEST_F(FaultDeathTest, NullFunctionPointer) {
  EXPECT_DEATH(run(call, 1, nullptr), report("bad address: jump to 0.*", "call", "s_swappc_b64"));
}

TEST_F(FaultDeathTest, FailedAssertion) {
  run(fail_assertion, 1, 0);
  EXPECT_DEATH(run(fail_assertion, 1, 1),
               "source.cpp:12: .*value == 0.*" + report("trap.*", "fail_assertion", "s_trap"));
}

TEST_F(FaultDeathTest, UnknownInstruction) {
  EXPECT_DEATH(run(multiply_matrices, 1),
               report("unknown instruction", "multiply_matrices",
                      by_target("v_mfma_f32_4x4x1_16b_f32 a", "v_wmma_f32_16x16x16_f16 v")));
  EXPECT_DEATH(run(execute_garbage, 1),
               report("unknown instruction", "execute_garbage", ".long 0xffffffff"));
}

TEST_F(FaultDeathTest, UnknownOperand) {
  EXPECT_DEATH(run(use_trap_register, 1),
               report("unknown operand", "use_trap_register", "s_mov_b32 ttmp4, 0"));
}

TEST_F(FaultDeathTest, UnknownModifier) {
  EXPECT_DEATH(run(clamp_a_carry, 1),
               report("unknown modifier or operand clamp", "clamp_a_carry", "v_add_co_u32"));
}

TEST_F(FaultDeathTest, GraphThatOutlivesItsMemory) {
  hipGraph_t graph = nullptr;
  hipGraphExec_t executable = nullptr;
  {
    const DeviceArray<int> temporary(10);
    ASSERT_HIP(hipStreamBeginCapture(hipStreamPerThread, hipStreamCaptureModeGlobal));
    ASSERT_HIP(hipMemsetAsync(temporary.data(), 0, temporary.bytes(), hipStreamPerThread));
    ASSERT_HIP(hipStreamEndCapture(hipStreamPerThread, &graph));
  }
  ASSERT_HIP(hipGraphInstantiateWithFlags(&executable, graph, 0));
  EXPECT_DEATH(
      {
        EXPECT_HIP(hipGraphLaunch(executable, nullptr));
        EXPECT_HIP(hipDeviceSynchronize());
      },
      "a queued copy or fill uses 40 bytes");
  EXPECT_HIP(hipGraphExecDestroy(executable));
  EXPECT_HIP(hipGraphDestroy(graph));
}

}  // namespace
