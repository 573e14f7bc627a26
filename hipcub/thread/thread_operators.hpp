// Sum, Difference, Division, Min, Max, ArgMin, ArgMax, Equality, Inequality and CastOp; and the
// wrappers InequalityWrapper, BinaryFlip, SwizzleScanOp, ReduceBySegmentOp and ReduceByKeyOp.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub/core/functors.hpp"
#include "hipcub/core/operator_adaptors.hpp"
