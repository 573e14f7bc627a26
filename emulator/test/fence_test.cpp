// Kernels that pass data between blocks without the fences for it, and similar ones that must pass.
// A kernel's arguments choose its mistake, so that there are few to compile.
#include "hipcub_core/platform/fence.hpp"

#include "waves.hpp"

namespace {

using crosscub::detail::full_fence;

enum class Fence { kNone, kBlock, kIncomplete, kDevice, kSystem };

__device__ __forceinline__ void release(Fence fence) {
  if (fence == Fence::kBlock) {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  } else if (fence == Fence::kIncomplete) {
    // Each waits on the wrong counter.
    asm volatile(ON_GFX942("buffer_wbl2 sc1\ns_waitcnt lgkmcnt(0)") ON_GFX1100("s_waitcnt vmcnt(0)")
                 :
                 :
                 : "memory");
  } else if (fence == Fence::kDevice) {
    crosscub::detail::release_fence();
  } else if (fence == Fence::kSystem) {
    crosscub::detail::release_fence<crosscub::detail::FenceScope::kSystem>();
  }
}

__device__ __forceinline__ void acquire(Fence fence) {
  if (fence == Fence::kBlock) {
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  } else if (fence == Fence::kIncomplete) {
    // Each invalidates one of the two caches.
    asm volatile(ON_GFX942("buffer_inv sc0") ON_GFX1100("buffer_gl1_inv") : : : "memory");
  } else if (fence == Fence::kDevice) {
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent");
  } else if (fence == Fence::kSystem) {
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "");
  }
}

__device__ __forceinline__ void keep_order() { asm volatile("" : : : "memory"); }

__device__ __forceinline__ void publish(int* word, int value) {
  keep_order();
  __hip_atomic_store(word, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

__device__ __forceinline__ int peek(const int* word) {
  return __hip_atomic_load(word, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

__device__ __forceinline__ void wait_for(const int* word, int value) {
  while (peek(word) < value) continue;
  keep_order();
}

struct Shared {
  int result;
  int flag;
  int count;
  int items[kThreads];
};

__device__ Shared device_variable;

// Block 0 sends an item to block 1.
constexpr int kLineOfWrite = __LINE__ + 6;
template <class T>
__global__ void send(Shared* shared, Fence before_flag, Fence after_flag, Fence in_reader) {
  T* const item = reinterpret_cast<T*>(shared->items) + 1;
  if (threadIdx.x != 0) return;
  if (blockIdx.x == 0) {
    *item = 42;
    release(before_flag);
    publish(&shared->flag, 1);
    release(after_flag);
  } else {
    wait_for(&shared->flag, 1);
    acquire(in_reader);
    shared->result = static_cast<int>(*item);
  }
}

__global__ void acquire_too_soon(Shared* shared) {
  if (threadIdx.x != 0) return;
  if (blockIdx.x == 0) {
    shared->items[0] = 42;
    release(Fence::kDevice);
    publish(&shared->flag, 1);
  } else {
    acquire(Fence::kDevice);
    wait_for(&shared->flag, 1);
    shared->result = shared->items[0];
  }
}

// After the item's store or write-back comes one more store, and a wait for all but the last one or
// two instructions.
template <int Unfinished>
__global__ void send_with_counted_wait(Shared* shared) {
  if (threadIdx.x != 0) return;
  if (blockIdx.x == 0) {
    asm volatile(ON_GFX942("global_store_dword %0, %1, off\nbuffer_wbl2 sc1\n"
                           "global_store_dword %0, %1, off offset:4\ns_waitcnt vmcnt(%2)")
                     ON_GFX1100("global_store_b32 %0, %1, off\n"
                                "global_store_b32 %0, %1, off offset:4\ns_waitcnt_vscnt null, %2")
                 :
                 : "v"(shared->items), "v"(42), "n"(Unfinished)
                 : "memory");
    publish(&shared->flag, 1);
  } else {
    wait_for(&shared->flag, 1);
    acquire(Fence::kDevice);
    shared->result = shared->items[0];
  }
}

enum class Access { kPlain, kBlockScope, kDeviceScope, kVolatile, kAtomic };

__device__ __forceinline__ void store_by(Access access, int* word, int value) {
  if (access == Access::kPlain) *word = value;
  keep_order();
  if (access == Access::kDeviceScope) publish(word, value);
  if (access == Access::kVolatile) *static_cast<volatile int*>(word) = value;
  if (access == Access::kAtomic) atomicAdd(word, value);
}

__device__ __forceinline__ int load_by(Access access, int* word) {
  keep_order();
  if (access == Access::kBlockScope) {
    return __hip_atomic_load(word, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
  }
  if (access == Access::kDeviceScope) return peek(word);
  if (access == Access::kVolatile) return *static_cast<volatile int*>(word);
  return access == Access::kAtomic ? atomicAdd(word, 0) : *word;
}

// Block 1 spins on a flag that is its own payload. Block 0 sets it once the loop has run a while.
__global__ void spin(Shared* shared, Access store, Access load) {
  if (threadIdx.x != 0) return;
  if (blockIdx.x == 0) {
    wait_for(&shared->count, 1);
    for (int i = 0; i < 100; ++i) __builtin_amdgcn_s_sleep(1);
    store_by(store, &shared->flag, 42);
  } else {
    publish(&shared->count, 1);
    int value = 0;
    while (value == 0) value = load_by(load, &shared->flag);
    shared->result = value;
  }
}

// Each block waits for the one before. Only the last reads what all have written.
__global__ void relay(Shared* shared, unsigned block_without_release) {
  if (threadIdx.x != 0) return;
  const int block = static_cast<int>(blockIdx.x);
  wait_for(&shared->flag, block);
  acquire(Fence::kDevice);
  shared->items[block] = 1;
  if (blockIdx.x != block_without_release) release(Fence::kDevice);
  publish(&shared->flag, block + 1);
  if (blockIdx.x != gridDim.x - 1) return;
  for (int i = 0; i <= block; ++i) shared->result += shared->items[i];
}

// The last thread of each block writes, and the first releases and acquires on the block's behalf.
__global__ void sum_in_last_block(Shared* shared, Fence in_reader) {
  __shared__ bool is_last;
  if (threadIdx.x == kThreads - 1) shared->items[blockIdx.x] = 1;
  __syncthreads();
  if (threadIdx.x == 0) {
    release(Fence::kDevice);
    is_last = atomicAdd(&shared->count, 1) == static_cast<int>(gridDim.x) - 1;
    acquire(in_reader);
  }
  __syncthreads();
  if (is_last && threadIdx.x < gridDim.x) atomicAdd(&shared->result, shared->items[threadIdx.x]);
}

// In each round a block takes its neighbour's item, between two barriers of the grid.
__global__ void rotate(Shared* shared, int rounds, bool fences) {
  int arrivals = 0;
  const auto sync_grid = [&] {
    arrivals += static_cast<int>(gridDim.x);
    __syncthreads();
    if (threadIdx.x == 0) {
      if (fences) full_fence();
      atomicAdd(&shared->count, 1);
      wait_for(&shared->count, arrivals);
      if (fences) full_fence();
    }
    __syncthreads();
  };
  for (int round = 0; round < rounds; ++round) {
    const int item = shared->items[(blockIdx.x + 1) % gridDim.x];
    sync_grid();
    if (threadIdx.x == kThreads - 1) shared->items[blockIdx.x] = item + 1;
    sync_grid();
  }
}

__global__ void count_under_lock(Shared* shared, Fence fence) {
  if (threadIdx.x != 0) return;
  while (atomicCAS(&shared->flag, 0, 1) != 0) continue;
  acquire(fence);
  ++shared->result;
  release(fence);
  publish(&shared->flag, 0);
}

// The blocks take turns without fences. Each writes a byte of one dword, and then reads one.
__global__ void share_a_dword(Shared* shared, unsigned bytes_back) {
  if (threadIdx.x != 0) return;
  auto* const bytes = reinterpret_cast<char*>(shared->items);
  wait_for(&shared->flag, static_cast<int>(blockIdx.x));
  bytes[blockIdx.x + 1] = 1;
  keep_order();
  atomicAdd(&shared->result, bytes[blockIdx.x + 1 - bytes_back] + bytes[0]);
  publish(&shared->flag, static_cast<int>(blockIdx.x) + 1);
}

// Block 0 writes some bytes, and then without a fence two lanes of block 1 load eight bytes each.
__global__ void load_whole_words(Shared* shared, unsigned first_byte, unsigned end_byte) {
  auto* const words = reinterpret_cast<long*>(shared->items + 1);
  if (blockIdx.x == 0) {
    if (threadIdx.x >= first_byte && threadIdx.x < end_byte)
      reinterpret_cast<char*>(words)[threadIdx.x] = 1;
    if (threadIdx.x == 0) publish(&shared->flag, 1);
  } else if (threadIdx.x < 2) {
    wait_for(&shared->flag, 1);
    atomicAdd(&shared->result, __builtin_popcountl(words[threadIdx.x]));
  }
}

// All blocks write one word, and read it when all have.
__global__ void write_one_word(Shared* shared, int step) {
  if (threadIdx.x != 0) return;
  shared->items[0] = 7 + step * static_cast<int>(blockIdx.x);
  keep_order();
  atomicAdd(&shared->count, 1);
  wait_for(&shared->count, static_cast<int>(gridDim.x));
  atomicAdd(&shared->result, shared->items[0]);
}

// Whole waves read a row that lies across two pages of the history. Block 0 has changed one item.
template <class T>
__global__ void read_row(T* row, int* flag, unsigned changed, Fence fence) {
  if (blockIdx.x == 0) {
    row[threadIdx.x] = threadIdx.x == changed ? 1 : 0;
    __syncthreads();
    release(fence);
    if (threadIdx.x == 0) publish(flag, 1);
  } else {
    wait_for(flag, 1);
    acquire(fence);
    atomicAdd(flag, static_cast<int>(row[threadIdx.x]));
  }
}

// Plain loads that only guess what an atomic will find.
__global__ void guess(Shared* shared) {
  if (threadIdx.x != 0) return;
  for (int i = 0; i < 50; ++i) {
    const int candidate = i * static_cast<int>(blockIdx.x) % 43;
    if (shared->result < candidate) atomicMax(&shared->result, candidate);
  }
  for (int old = shared->count, expected = -1; old != expected;) {
    expected = old;
    old = atomicCAS(&shared->count, expected, expected + 2);
  }
}

// Block 0 makes more writes than the history holds, between the stores of two items.
__global__ void send_after_long(Shared* shared, int writes, Fence second_release) {
  if (threadIdx.x != 0) return;
  if (blockIdx.x == 0) {
    shared->items[0] = 40;
    release(Fence::kDevice);
    for (int i = 0; i < writes; ++i) publish(&shared->count, i);
    shared->items[2] = 2;
    release(second_release);
    publish(&shared->flag, 1);
  } else {
    wait_for(&shared->flag, 1);
    acquire(Fence::kDevice);
    shared->result = shared->items[0] + shared->items[2];
  }
}

/// Runs the kernel on zeroed memory, and returns that.
template <class... Parameters, class... Arguments>
Shared after(void (*kernel)(Shared*, Parameters...), unsigned blocks, Arguments... arguments) {
  const DeviceArray<Shared> shared(std::vector<Shared>(1));
  run(kernel, blocks, shared.data(), arguments...);
  return shared.read()[0];
}

template <class T = int>
int sent(Fence in_writer, Fence in_reader) {
  return after(send<T>, 2, in_writer, Fence::kNone, in_reader).result;
}

constexpr const char* kNoRelease = "missing fence: .* signalled without a release";
constexpr const char* kNoAcquire = "missing fence: .* released, but this block has not acquired";

TEST(FenceDeathTest, NoFenceAtAnyWidth) {
  for (const auto sent_by : {sent<char>, sent<int>, sent<long>}) {
    EXPECT_EQ(sent_by(Fence::kDevice, Fence::kDevice), 42);
    EXPECT_DEATH(sent_by(Fence::kNone, Fence::kNone), kNoRelease);
  }
}

TEST(FenceDeathTest, ReportHasBothInstructionsLinesAndBlocks) {
  EXPECT_DEATH(sent(Fence::kNone, Fence::kDevice),
               "lane 0 reads.*offset 16 of an allocation.*kernel:.*send.*instruction: global_load.*"
               "fence_test.cpp:" +
                   std::to_string(kLineOfWrite + 7) +
                   ".*block \\(1, 0, 0\\).*the other:   global_store.*fence_test.cpp:" +
                   std::to_string(kLineOfWrite) + ".*block \\(0, 0, 0\\)");
}

TEST(FenceDeathTest, ScopeTooSmall) {
  EXPECT_EQ(sent(Fence::kSystem, Fence::kSystem), 42);
  EXPECT_DEATH(sent(Fence::kDevice, Fence::kBlock), kNoAcquire);
  EXPECT_DEATH(sent(Fence::kBlock, Fence::kBlock), by_target(kNoRelease, kNoAcquire));
}

TEST(FenceDeathTest, ReleaseWithoutItsWait) {
  EXPECT_DEATH(sent(Fence::kIncomplete, Fence::kDevice),
               by_target("missing fence: .* without waiting for the write-back", kNoRelease));
}

TEST(FenceDeathTest, WaitLeavesItsCountUnfinished) {
  EXPECT_EQ(after(send_with_counted_wait<1>, 2).result, 42);
  EXPECT_DEATH(after(send_with_counted_wait<2>, 2), "missing fence: .* signalled without");
}

TEST(FenceDeathTest, MissingInvalidation) {
  EXPECT_DEATH(sent(Fence::kDevice, Fence::kNone), kNoAcquire);
  EXPECT_DEATH(sent(Fence::kDevice, Fence::kIncomplete), kNoAcquire);
}

TEST(FenceDeathTest, FenceOnTheWrongSideOfTheFlag) {
  EXPECT_DEATH(after(send<int>, 2, Fence::kNone, Fence::kDevice, Fence::kDevice), kNoRelease);
  EXPECT_DEATH(after(acquire_too_soon, 2), kNoAcquire);
}

TEST(FenceDeathTest, PlainLoadInASpinLoop) {
  for (const Access store : {Access::kDeviceScope, Access::kVolatile, Access::kAtomic}) {
    for (const Access load : {Access::kDeviceScope, Access::kVolatile, Access::kAtomic}) {
      EXPECT_EQ(after(spin, 2, store, load).result, 42);
    }
    EXPECT_DEATH(after(spin, 2, store, Access::kPlain), "missing fence: .* never leave the cache");
  }
}

// gfx1100 has the same machine code for these as for the accesses of the device's scope.
TEST(FenceDeathTest, FlagOfTooSmallAScope) {
  if (emulated_target() == "gfx942") {
    EXPECT_DEATH(after(spin, 2, Access::kDeviceScope, Access::kBlockScope), "missing fence: ");
    EXPECT_DEATH(after(spin, 2, Access::kPlain, Access::kDeviceScope), "left in its cache");
  } else {
    EXPECT_EQ(after(spin, 2, Access::kDeviceScope, Access::kBlockScope).result, 42);
    EXPECT_EQ(after(spin, 2, Access::kPlain, Access::kDeviceScope).result, 42);
  }
}

TEST(FenceDeathTest, ChainOfReleasesAndAcquires) {
  EXPECT_EQ(after(relay, 40, 40U).result, 40);
  EXPECT_DEATH(after(relay, 40, 30U), "missing fence: .*the other:.*block \\(30, 0, 0\\)");
}

TEST(FenceDeathTest, LastBlockDone) {
  EXPECT_EQ(after(sum_in_last_block, 100, Fence::kDevice).result, 100);
  EXPECT_DEATH(after(sum_in_last_block, 100, Fence::kNone), kNoAcquire);
}

TEST(FenceDeathTest, GridBarrier) {
  EXPECT_EQ(after(rotate, 4, 5, true).items[0], 5);
  EXPECT_DEATH(after(rotate, 4, 5, false), "missing fence: ");
}

TEST(FenceDeathTest, Lock) {
  EXPECT_EQ(after(count_under_lock, 40, Fence::kDevice).result, 40);
  EXPECT_DEATH(after(count_under_lock, 40, Fence::kBlock), "missing fence: ");
}

TEST(FenceDeathTest, OwnAndUnwrittenBytesNeedNoFence) {
  EXPECT_EQ(after(share_a_dword, 3, 0U).result, 3);
  EXPECT_DEATH(after(share_a_dword, 3, 1U), kNoRelease);
}

template <class T>
int sum_of_row(unsigned changed, Fence fence) {
  constexpr std::size_t kPageItems = 4096 / sizeof(T);
  const DeviceArray<T> items(std::vector<T>(2 * kPageItems));
  const DeviceArray<int> flag(std::vector<int>(1));
  run(read_row<T>, 2, items.data() + kPageItems - 10, flag.data(), changed, fence);
  return flag.read()[0] - 1;
}

TEST(FenceDeathTest, ReportNamesTheLaneWhoseItemHasChanged) {
  for (const auto sum : {sum_of_row<char>, sum_of_row<long>}) {
    for (const unsigned lane : {9, 10, 31}) {
      EXPECT_EQ(sum(lane, Fence::kDevice), 1);
      EXPECT_DEATH(sum(lane, Fence::kNone), "missing fence: lane " + std::to_string(lane) + " ");
    }
    EXPECT_EQ(sum(kThreads, Fence::kNone), 0);
  }
}

TEST(FenceDeathTest, WideLoadMayReachIntoAnotherBlocksBytes) {
  EXPECT_EQ(after(load_whole_words, 2, 1U, 15U).result, 14);
  EXPECT_DEATH(after(load_whole_words, 2, 1U, 16U), "missing fence: lane 1 ");
}

TEST(FenceDeathTest, WritesNeedNoFenceIfTheyAgree) {
  EXPECT_EQ(after(write_one_word, 4, 0).result, 28);
  EXPECT_DEATH(after(write_one_word, 4, 1), "missing fence: ");
}

TEST(Fence, PlainLoadMayGuessWhatAnAtomicWillFind) {
  const Shared shared = after(guess, 40);
  EXPECT_EQ(shared.result, 42);
  EXPECT_EQ(shared.count, 80);
}

TEST(FenceDeathTest, FullHistoryStartsAnew) {
  EXPECT_EQ(after(send_after_long, 2, 600'000, Fence::kDevice).result, 42);
  EXPECT_DEATH(after(send_after_long, 2, 600'000, Fence::kNone), kNoRelease);
}

TEST(FenceDeathTest, EveryKindOfMemory) {
  Shared* variable = nullptr;
  Shared* managed = nullptr;
  ASSERT_HIP(hipGetSymbolAddress(reinterpret_cast<void**>(&variable), device_variable));
  ASSERT_HIP(hipMallocManaged(&managed, sizeof(Shared)));
  for (Shared* shared : {variable, managed}) {
    const auto send_with = [shared](Fence fence) {
      ASSERT_HIP(hipMemset(shared, 0, sizeof(Shared)));
      run(send<int>, 2, shared, fence, Fence::kNone, fence);
    };
    send_with(Fence::kDevice);
    EXPECT_DEATH(send_with(Fence::kNone), kNoRelease);
  }
  EXPECT_EQ(managed->result, 42);
  ASSERT_HIP(hipFree(managed));
}

TEST(FenceDeathTest, CheckCanBeTurnedOff) {
  const NewProcessWith environment("HIPEMU_CHECK_FENCES", "0");
  EXPECT_EXIT(std::exit(sent(Fence::kNone, Fence::kNone)), testing::ExitedWithCode(42), "");
}

}  // namespace
