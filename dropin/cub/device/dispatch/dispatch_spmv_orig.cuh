#include "cub/device/device_spmv.cuh"
