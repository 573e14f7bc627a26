#pragma once

#include_next <thrust/iterator/iterator_traits.h>

#ifdef CROSSCUB_DETAIL_NVIDIAS_LIBCUDACXX
#include "crosscub/thrust/iterator_systems.hpp"
#endif
