#pragma once

#include "hipcub_core/collectives/merge_sort.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Key, class Value, int Threads, int Items, class Barrier>
using WholeTileMergeSort = GroupMergeSort<Key, Value, Threads, Items, Barrier>;

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
