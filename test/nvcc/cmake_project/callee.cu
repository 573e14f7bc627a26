#include "factor.cuh"

__device__ int scale(int number) { return factor * number; }
