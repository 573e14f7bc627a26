// Generated from scripts/forwarding-headers.txt.
#include "hipcub/warp/warp_exchange.hpp"
