#include "crosscub/thrust/begin_rocthrust.hpp"

#include_next <thrust/detail/functional/actor.inl>

#include "crosscub/thrust/end_rocthrust.hpp"
