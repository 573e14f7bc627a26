#include "hipcub/warp/warp_scan.hpp"
