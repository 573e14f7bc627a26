#include "hipcub/block/block_radix_sort.hpp"
