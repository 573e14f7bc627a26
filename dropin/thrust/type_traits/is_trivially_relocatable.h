#include "crosscub/thrust/begin_rocthrust.hpp"

#include_next <thrust/type_traits/is_trivially_relocatable.h>

#include "crosscub/thrust/end_rocthrust.hpp"
