#include <thrust/system/hip/detail/util.h>
