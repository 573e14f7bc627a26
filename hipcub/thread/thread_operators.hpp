// Sum, Difference, Min, Max, ArgMin, ArgMax, Equality, Inequality and CastOp.
#pragma once

#include "hipcub/core/functors.hpp"
