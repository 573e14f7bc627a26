#include "hipcub/util_math.hpp"
