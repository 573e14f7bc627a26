#include "crosscub/thrust/begin_rocthrust.hpp"

#include_next <thrust/detail/type_traits/has_trivial_assign.h>

#include "crosscub/thrust/end_rocthrust.hpp"
