// The tuple that holds a transform's inputs, and that a radix sort's decomposer returns.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

/// A tuple that works in kernels: rocPRIM's on AMD, and libcu++'s on NVIDIA. A decomposer returns
/// one, and a transform takes its inputs in one.
using detail::tuples::tuple;
/// As `std::tuple_element`, for a `hipcub::tuple`.
using detail::tuples::tuple_element;
/// As `std::tuple_element_t`, for a `hipcub::tuple`.
using detail::tuples::tuple_element_t;
/// As `std::tuple_size`, for a `hipcub::tuple`.
using detail::tuples::tuple_size;

END_HIPCUB_NAMESPACE
