#include <thrust/system/hip/config.h>
