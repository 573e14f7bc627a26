// What a zip iterator refers to.
#pragma once

#include <thrust/detail/config.h>

#ifndef CROSSCUB_DETAIL_NVIDIAS_LIBCUDACXX
#include "crosscub/thrust/begin_rocthrust.hpp"

#include_next <thrust/iterator/detail/tuple_of_iterator_references.h>

#include "crosscub/thrust/end_rocthrust.hpp"
#else
#include "crosscub/thrust/zipped_references.hpp"
#endif
