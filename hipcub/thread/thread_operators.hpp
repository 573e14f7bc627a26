// Sum, Difference, Division, Min, Max, ArgMin, ArgMax, Equality, Inequality and CastOp; and the
// wrappers InequalityWrapper, BinaryFlip, SwizzleScanOp, ReduceBySegmentOp and ReduceByKeyOp.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub_core/types/functors.hpp"
#include "hipcub_core/types/operator_adaptors.hpp"
