#include <thrust/system/hip/detail/par.h>
