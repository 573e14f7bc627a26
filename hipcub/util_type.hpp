// DoubleBuffer, FutureValue, KeyValuePair and NullType.
#pragma once

#include "hipcub/core/vendor_types.hpp"
