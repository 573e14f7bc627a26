#include "hipcub/warp/warp_reduce.hpp"
