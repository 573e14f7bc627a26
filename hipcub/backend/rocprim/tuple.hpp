// Generated from scripts/forwarding-headers.txt.
#include "hipcub/tuple.hpp"
