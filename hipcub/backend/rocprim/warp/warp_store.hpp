#include "hipcub/warp/warp_store.hpp"
