#include "crosscub/thrust/begin_rocthrust.hpp"

#include_next <thrust/version.h>

#include "crosscub/thrust/end_rocthrust.hpp"
