// Generated from scripts/forwarding-headers.txt.
#include "cub/config.cuh"
