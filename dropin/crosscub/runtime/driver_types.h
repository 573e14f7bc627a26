// The types and constants of the CUDA driver that are not HIP's.
#pragma once

#include <stddef.h>
#include <stdint.h>

// NOLINTBEGIN(bugprone-reserved-identifier, modernize-use-using): C reads this too.

// CUDA's include guard, which helpers such as helper_cuda_drvapi.h test.
#define __cuda_cuda_h__

// Calling conventions, which are empty on Linux.
#define CUDAAPI
#define CUDA_CB

typedef uint32_t cuuint32_t;
typedef uint64_t cuuint64_t;

// HIP's is a pointer. A client with its own layer over HIP may have made this a macro for that.
#ifndef CUdeviceptr
typedef unsigned long long CUdeviceptr;
#endif

enum cudaGetDriverEntryPointFlags {
  cudaEnableDefault,
  cudaEnableLegacyStream,
  cudaEnablePerThreadDefaultStream
};

typedef enum cudaDriverEntryPointQueryResult {
  cudaDriverEntryPointSuccess,
  cudaDriverEntryPointSymbolNotFound,
  cudaDriverEntryPointVersionNotSufficent
} cudaDriverEntryPointQueryResult;

typedef enum CUmemDecompressAlgorithm_enum {
  CU_MEM_DECOMPRESS_UNSUPPORTED = 0,
  CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE = 1,
  CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY = 2,
  CU_MEM_DECOMPRESS_ALGORITHM_LZ4 = 4
} CUmemDecompressAlgorithm;

typedef struct CUmemDecompressParams_st {
  size_t srcNumBytes;
  size_t dstNumBytes;
  cuuint32_t* dstActBytes;
  const void* src;
  void* dst;
  CUmemDecompressAlgorithm algo;
  unsigned char padding[20];
} CUmemDecompressParams;

// NOLINTEND(bugprone-reserved-identifier, modernize-use-using)
