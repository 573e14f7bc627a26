#include "cub/device/device_topk.cuh"
