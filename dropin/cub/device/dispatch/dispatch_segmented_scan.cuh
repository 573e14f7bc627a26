#include "cub/device/device_segmented_scan.cuh"
