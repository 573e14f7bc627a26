"""Which kernels get a scheduler. test/cuda_runtime/test_waiting_threads.cu tests what it does."""

from __future__ import annotations

from scratch_folder import NVCC, InScratchFolder

# Much like waits and split meetings, but right in lock step.
KERNELS_THAT_DO_NOT_WAIT = """\
#include <cooperative_groups.h>
#include <cub/block/block_scan.cuh>
#define ALL 0xffffffff
__global__ void maximum(float* most, const float* items) {
  int old = *(volatile int*)most, assumed;
  do {
    assumed = old;
    const float greater = fmaxf(items[threadIdx.x], __int_as_float(assumed));
    old = atomicCAS((int*)most, assumed, __float_as_int(greater));
  } while (old != assumed);
  *most += 1;
}
__global__ void hash_table(int* keys, int* values) {
  unsigned slot = threadIdx.x;
  while (atomicCAS(&keys[slot], 0, threadIdx.x) != 0) slot = (slot + 1) % 1000;
  values[slot] = 1;
}
__global__ void work_queue(int* next, int* items, int count) {
  for (int i; (i = atomicAdd(next, 1)) < count;) items[i] += 1;
  items[threadIdx.x] = 0;
}
__global__ void search(volatile int* found, const int* items, int count) {
  for (int i = threadIdx.x; i < count && !*found; i += blockDim.x) {
    if (items[i] == 7) *found = 1;
  }
  *found += 1;
}
__global__ void find_root(volatile int* parents) {
  int node = threadIdx.x;
  while (parents[node] != node) node = parents[node];
  parents[threadIdx.x] = node;
}
__global__ void barriers(int* items, int count) {
  using Scan = cub::BlockScan<int, 128>;
  __shared__ Scan::TempStorage storage;
  if (threadIdx.x >= count) return;
  assert(items[threadIdx.x] >= 0);
  while (__syncthreads_or(items[threadIdx.x] < 100)) {
    Scan(storage).InclusiveSum(items[threadIdx.x], items[threadIdx.x]);
    if (items[threadIdx.x] < 0) printf("%d\\n", count);
  }
}
__global__ void whole_warps_and_tiles(int* items) {
  int x = items[threadIdx.x];
  if (threadIdx.x < 32) x = __shfl_up_sync(ALL, x, 1) * 3; else x = __shfl_sync(ALL, x + 1, 0);
  if (items[threadIdx.x / 32]) x = __ballot_sync(ALL, x) * 3; else x = __any_sync(ALL, x > 1);
  auto tile = cooperative_groups::tiled_partition<8>(cooperative_groups::this_thread_block());
  if (threadIdx.x / 8 % 2) x = tile.shfl(x, 1) * 3; else x = tile.shfl_down(x + 1, 2);
  if (threadIdx.x % 2) x = __shfl_sync(0xaaaaaaaa, x, 1) * 3;
  else x = __shfl_sync(0x55555555, x, 0);
  items[threadIdx.x] = x;
}
__global__ void whole_grid(int* items) {
  for (int i = 0; i < items[0]; ++i) {
    items[threadIdx.x + 1] += 1;
    cooperative_groups::this_grid().sync();
  }
}
__global__ void one_thread_waits_for_another_block(volatile int* flags, int* items) {
  if (threadIdx.x == 0) while (flags[blockIdx.x] == 0) continue;
  __syncthreads();
  items[threadIdx.x] = 1;
}
"""
LOCK = """\
__device__ int mutex, total;
__device__ void lock() { while (atomicCAS(&mutex, 0, 1) != 0) continue; __threadfence(); }
__device__ void count() { lock(); *(volatile int*)&total += 1; atomicExch(&mutex, 0); }
__global__ void print() { printf("%d", total); }
"""
COUNT = f"""{LOCK}
__global__ void k() {{ count(); }}
int main() {{ k<<<1, 64>>>(); print<<<1, 1>>>(); return cudaDeviceSynchronize(); }}
"""


class KernelsThatDoNotWait(InScratchFolder):
    def test_get_no_scheduler(self) -> None:
        self.write("waits.cu", COUNT)
        self.write("a.cu", KERNELS_THAT_DO_NOT_WAIT)
        self.assertIn("scheduler.h", self.succeed(NVCC, "-v", "-c", "waits.cu").stderr)
        self.assertNotIn("scheduler.h", self.succeed(NVCC, "-v", "-c", "a.cu").stderr)


class KernelsThatWait(InScratchFolder):
    def test_are_scheduled_in_every_kind_of_build(self) -> None:
        self.write("a.cu", COUNT)
        for flags in (["-G"], ["-rdc=true", "-w", "-lineinfo"], ["-Xarch_device", "-O0"]):
            with self.subTest(flags):
                self.assertEqual(self.nvcc("a.cu", "-run", *flags), "64")

    def test_may_be_a_primitives(self) -> None:
        main = """
            int main() {
              cub::DeviceFor::Bulk(100, [] __device__(int) { count(); });
              print<<<1, 1>>>();
              return cudaDeviceSynchronize();
            }"""
        self.write("a.cu", f"#include <cub/device/device_for.cuh>\n{LOCK}{main}")
        self.assertEqual(self.nvcc("a.cu", "-run"), "100")

    def test_keep_a_warp_together_before_sm_70(self) -> None:
        main = """
            __global__ void k() {
              volatile int &flag = mutex, &value = total;
              if (threadIdx.x == 0) while (flag == 0) continue;
              if (threadIdx.x < 32) atomicAdd(&total, value > 0);
              if (threadIdx.x == 32) value = 100, flag = 1;
            }
            int main() { k<<<1, 64>>>(); print<<<1, 1>>>(); return cudaDeviceSynchronize(); }"""
        self.write("a.cu", LOCK + main)
        self.assertEqual(self.nvcc("a.cu", "-arch=sm_61", "-run"), "132")

    def test_in_another_file_draw_a_warning(self) -> None:
        self.write("a.cu", LOCK)
        self.assertIn("'lock()' waits for other threads", self.succeed(NVCC, "-dc", "a.cu").stderr)
