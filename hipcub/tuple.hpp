// The tuple that holds a transform's inputs, and that a radix sort's decomposer returns.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::tuples::tuple;
using detail::tuples::tuple_element;
using detail::tuples::tuple_element_t;
using detail::tuples::tuple_size;

END_HIPCUB_NAMESPACE
