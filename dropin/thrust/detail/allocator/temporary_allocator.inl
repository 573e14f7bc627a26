#include "crosscub/thrust/begin_rocthrust.hpp"

#include_next <thrust/detail/allocator/temporary_allocator.inl>

#include "crosscub/thrust/end_rocthrust.hpp"
