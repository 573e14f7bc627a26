#pragma once

#include <cuda_runtime.h>

#ifdef __CUDACC__
#define HOST_DEVICE __host__ __device__
#else
#define HOST_DEVICE
#endif

constexpr int kCount = 1000;

// Each number below kCount once.
HOST_DEVICE inline int key_at(int index) { return index * 377 % kCount; }

void fill_keys(int* keys);
cudaError_t sort_keys(const int* keys, int* sorted);
extern "C" long checksum(const int* items, int count);
