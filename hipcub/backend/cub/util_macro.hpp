// Generated from scripts/forwarding-headers.txt.
#include "hipcub/util_macro.hpp"
