// Runs a few lines of assembly in one wave.
#pragma once

#include <cstdint>

#include "support.hpp"

using u64 = std::uint64_t;

constexpr unsigned kOld = 0xaaaabbbb;

template <class Body>
__global__ void run_body(Body body, u64* results) {
  results[threadIdx.x] = body();
}

template <class Body>
std::vector<u64> run_wave(Body body) {
  const unsigned lanes = device_properties().warpSize;
  const DeviceArray<u64> results(lanes);
  run_body<<<1, lanes, 2048>>>(body, results.data());
  return results.read();
}

#define ENABLE_ALL_LANES ON_GFX942("s_mov_b64 exec, -1") ON_GFX1100("s_mov_b32 exec_lo, -1")

/// Runs `code` in one wave, and gives each lane's v[10:11]. On entry v10 is kOld, v11 is 0, v12 to
/// v14 are `a`, `b` and `c`, and v15 is the lane's number. The code may also use s[20:23] and LDS.
#define RUN_ASSEMBLY(code, a, b, c)                                                 \
  run_wave([] __device__() {                                                        \
    u64 result = kOld;                                                              \
    unsigned inputs[] = {a, b, c, threadIdx.x};                                     \
    asm volatile(code "\n" ENABLE_ALL_LANES "\n s_waitcnt lgkmcnt(0)"               \
                 : "+{v[10:11]}"(result), "+{v12}"(inputs[0]), "+{v13}"(inputs[1]), \
                   "+{v14}"(inputs[2]), "+{v15}"(inputs[3])                         \
                 :                                                                  \
                 : "s20", "s21", "s22", "s23", "vcc", "scc", "memory");             \
    return result;                                                                  \
  })

template <class Function>
std::vector<u64> each_lane(Function function) {
  std::vector<u64> values(device_properties().warpSize);
  for (unsigned lane = 0; lane < values.size(); ++lane) values[lane] = function(lane);
  return values;
}

/// Skips its tests unless the device is `Name`.
template <const char* Name>
class TargetTest : public testing::Test {
 protected:
  void SetUp() override {
    if (emulated_target() != Name) GTEST_SKIP() << "the device is not " << Name;
  }
};
