// Generated from scripts/forwarding-headers.txt.
#include "hipcub/util_debug.hpp"
