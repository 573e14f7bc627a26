// Generated from scripts/forwarding-headers.txt.
#include "hipcub/warp/warp_load.hpp"
