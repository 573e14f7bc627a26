#pragma once

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// rocPRIM 3 has deprecated the class behind its own storage types.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
template <class Primitive>
using vendor_storage_t = typename Primitive::storage_type;
#pragma clang diagnostic pop

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
