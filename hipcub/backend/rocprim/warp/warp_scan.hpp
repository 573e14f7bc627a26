// Generated from scripts/forwarding-headers.txt.
#include "hipcub/warp/warp_scan.hpp"
