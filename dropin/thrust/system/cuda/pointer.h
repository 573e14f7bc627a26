#include <thrust/system/hip/pointer.h>
