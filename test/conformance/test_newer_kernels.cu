// What CUDA 12 has for sm_90: launch attributes, ordered atomics, copies and barriers in two steps,
// and the newer cooperative groups. newer/ has the parts.
#include "newer/atomics.cuh"
#include "newer/groups.cuh"
#include "newer/launches.cuh"
