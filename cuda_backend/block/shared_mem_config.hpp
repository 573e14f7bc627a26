// HIP's names for a template parameter of the radix classes, which precedes BLOCK_DIM_Y.
#pragma once

#ifndef __HIP_PLATFORM_NVIDIA__
#define hipSharedMemConfig cudaSharedMemConfig
#define hipSharedMemBankSizeDefault cudaSharedMemBankSizeDefault
#define hipSharedMemBankSizeFourByte cudaSharedMemBankSizeFourByte
#define hipSharedMemBankSizeEightByte cudaSharedMemBankSizeEightByte
#endif
