#include "hipcub/warp/warp_exchange.hpp"
