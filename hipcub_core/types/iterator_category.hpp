// Thrust takes an iterator with the standard library's category for host memory, and would read it
// on the host. So where Thrust is installed ours have its categories, which derive from that one.
#pragma once

#include <iterator>

#include "hipcub_core/platform/config.hpp"

#if __has_include(<thrust/iterator/iterator_categories.h>)
#include "hipcub_core/platform/hide_macros.hpp"

#include <thrust/iterator/detail/any_system_tag.h>
#include <thrust/iterator/iterator_categories.h>

#include "hipcub_core/platform/restore_macros.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {
// Thrust's public tags will not do: it has none for "any system", and takes its device tags for
// the host's too.
template <class System>
using ThrustCategory = THRUST_NS_QUALIFIER::detail::iterator_category_with_system_and_traversal<
    std::random_access_iterator_tag, System, THRUST_NS_QUALIFIER::random_access_traversal_tag>;

// An algorithm runs where its other arguments are, and else on the device.
using AnySystemCategory = ThrustCategory<THRUST_NS_QUALIFIER::any_system_tag>;
using DeviceCategory = ThrustCategory<THRUST_NS_QUALIFIER::device_system_tag>;
}  // namespace detail
END_HIPCUB_NAMESPACE
#else
BEGIN_HIPCUB_NAMESPACE
namespace detail {
using AnySystemCategory = std::random_access_iterator_tag;
using DeviceCategory = std::random_access_iterator_tag;
}  // namespace detail
END_HIPCUB_NAMESPACE
#endif
