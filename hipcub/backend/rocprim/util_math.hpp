// Generated from scripts/forwarding-headers.txt.
#include "hipcub/util_math.hpp"
