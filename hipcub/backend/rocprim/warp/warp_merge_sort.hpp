#include "hipcub/warp/warp_merge_sort.hpp"
