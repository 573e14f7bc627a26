// The shape of rocPRIM's reductions, whole and segmented.
#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_reduce.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/problem/known_operator.hpp"
#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// In a block of whole waves of 64 lanes, rocPRIM moves values between rows of 16 lanes, and also
// calls the operator in the rows that receive nothing. In any other block it shuffles, and combines
// only the lanes that have a value. So a user's operator gets a block that ends in part of a wave.
// The block is small for large items, since each wave keeps one in shared memory.
template <class Accumulator>
using without_filler_config_t =
    ::rocprim::reduce_config<sizeof(Accumulator) <= 512 ? 224 : 48,
                             larger_of<unsigned>(16 / divide_up<size_t>(sizeof(Accumulator), 4),
                                                 1)>;

template <class Accumulator, class Op>
using reduce_config_t =
    std::conditional_t<is_known_operator_v<Accumulator, Op>, ::rocprim::default_config,
                       without_filler_config_t<Accumulator>>;

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
