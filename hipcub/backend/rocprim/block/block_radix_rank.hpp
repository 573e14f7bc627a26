#include "hipcub/block/block_radix_rank.hpp"
