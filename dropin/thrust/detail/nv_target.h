#include "crosscub/thrust/begin_rocthrust.hpp"

#include_next <thrust/detail/nv_target.h>

#include "crosscub/thrust/end_rocthrust.hpp"
