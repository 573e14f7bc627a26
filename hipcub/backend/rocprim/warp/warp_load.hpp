#include "hipcub/warp/warp_load.hpp"
