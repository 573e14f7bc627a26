// CUB's dispatch layer lies just below its Device* calls, and clients use it to choose the types of
// counts and accumulators. Ours has the same `Dispatch` functions, with the conventions and results
// of docs/device-calls.md on both vendors. It takes no tuning policies.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub_core/types/radix_key.hpp"  // SortOrder

BEGIN_HIPCUB_NAMESPACE

/// Makes a scan with an initial value inclusive.
enum class ForceInclusive { Yes, No };

END_HIPCUB_NAMESPACE
