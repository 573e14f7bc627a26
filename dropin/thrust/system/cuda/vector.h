#include <thrust/system/hip/vector.h>
