#include "cub/config.cuh"
