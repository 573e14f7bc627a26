// Each PTX instruction that one thread runs on its registers. One unit saves time in compiling.
#include "test/ptx/floats.cuh"
#include "test/ptx/integers.cuh"
