// The kernels round a generated call of a block or warp primitive.
//
// A `Body` has the types `Item`, `Tag` and `Primitive`, and `call(storage, arguments, thread)`.
#pragma once

#include "test/fuzz/typed_arguments.hpp"

#ifdef FUZZ_CUB_NAMES
#include <cub/cub.cuh>
#endif

namespace fuzz {

// On AMD some programs take their primitives from the drop-in, whose warps always have 32 lanes.
#ifdef FUZZ_CUB_NAMES
namespace library = cub;
constexpr int kWarpThreads = 32;
inline int warp_threads() { return 32; }
#else
namespace library = hipcub;
constexpr int kWarpThreads = HIPCUB_DEVICE_WARP_THREADS;
inline int warp_threads() { return HIPCUB_HOST_WARP_THREADS; }
#endif

// Where item `i` of a thread's `n` lies in the tile.
struct Blocked {
  int thread;
  HIPCUB_DEVICE int operator()(int i, int n) const { return thread * n + i; }
};

struct Striped {
  int thread;
  int threads;
  HIPCUB_DEVICE int operator()(int i, int /*n*/) const { return i * threads + thread; }
};

// A last warp that is not full stripes over the lanes that it has.
struct WarpStriped {
  int thread;
  int threads;
  HIPCUB_DEVICE int operator()(int i, int n) const {
    const int first = thread / kWarpThreads * kWarpThreads;
    const int lanes = threads - first < kWarpThreads ? threads - first : kWarpThreads;
    return first * n + i * lanes + thread - first;
  }
};

template <class Arrangement, class From, class T, int N>
HIPCUB_DEVICE void load(Arrangement place, const From* tile, T (&items)[N]) {
  for (int i = 0; i < N; ++i) items[i] = tile[place(i, N)];
}

template <class Arrangement, class To, class T, int N>
HIPCUB_DEVICE void store(Arrangement place, To* tile, const T (&items)[N]) {
  for (int i = 0; i < N; ++i) tile[place(i, N)] = items[i];
}

// A scan's callback that gives it an initial value.
template <class T>
struct FixedPrefix {
  T prefix;
  HIPCUB_DEVICE T operator()(const T& /*aggregate*/) const { return prefix; }
};

// With a bound of 1, clang 22 loses 16-bit values on gfx1100: see docs/compiler-faults.md.
template <class Body, int X, int Y, int Z>
__global__ __launch_bounds__(X * Y * Z > 1 ? X * Y * Z
                                           : 2) void block_kernel(const RawArguments* all) {
  __shared__ typename Body::Primitive::TempStorage storage;
  const int thread = threadIdx.x + X * (threadIdx.y + Y * threadIdx.z);
  Body::call(storage, typed<typename Body::Item, typename Body::Tag>(all[blockIdx.x]), thread);
}

template <class Body, int X, int Y, int Z>
void use_blocks(Case& c, int items_per_thread) {
  c.block_threads = X * Y * Z;
  c.items_per_thread = items_per_thread;
  c.launch = [](const RawArguments* all, int blocks) {
    block_kernel<Body, X, Y, Z><<<blocks, dim3(X, Y, Z)>>>(all);
  };
}

// This `Body` also has `lanes(warp)`: the width of its logical warps, given that of a warp.
template <class Body, int Threads>
__global__ __launch_bounds__(Threads) void warp_kernel(const RawArguments* all) {
  constexpr int kLanes = Body::lanes(kWarpThreads);
  constexpr int kInWarp = kWarpThreads / kLanes;
  constexpr int kInBlock = Threads / kWarpThreads * kInWarp;
  __shared__ typename Body::Primitive::TempStorage storage[kInBlock];
  const int lane = threadIdx.x % kWarpThreads;
  if (lane >= kInWarp * kLanes) return;
  const int group = threadIdx.x / kWarpThreads * kInWarp + lane / kLanes;
  const auto arguments =
      typed<typename Body::Item, typename Body::Tag>(all[blockIdx.x * kInBlock + group]);
  if (!arguments.idle) Body::call(storage[group], arguments, lane % kLanes);
}

template <class Body, int Threads>
void use_warps(Case& c, int items_per_thread) {
  c.block_threads = Threads;
  c.items_per_thread = items_per_thread;
  c.warp_threads = warp_threads;
  c.logical_warp_threads = [] { return Body::lanes(warp_threads()); };
  c.launch = [](const RawArguments* all, int blocks) {
    warp_kernel<Body, Threads><<<blocks, Threads>>>(all);
  };
}

}  // namespace fuzz
