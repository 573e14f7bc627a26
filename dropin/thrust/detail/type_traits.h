#include "crosscub/thrust/begin_rocthrust.hpp"

#include_next <thrust/detail/type_traits.h>

#include "crosscub/thrust/end_rocthrust.hpp"
