// CUB's dispatch layer lies just below its Device* calls, and clients use it to choose the types of
// counts and accumulators. Ours has the same `Dispatch` functions, with the conventions and results
// of docs/device-calls.md on both vendors. It takes no tuning policies.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub_core/types/radix_key.hpp"  // SortOrder

BEGIN_HIPCUB_NAMESPACE

/// Whether a DispatchScan with an initial value is inclusive.
enum class ForceInclusive {
  Yes,  ///< It is inclusive.
  No,   ///< It is exclusive.
};

END_HIPCUB_NAMESPACE
