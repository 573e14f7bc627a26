// Generated from scripts/forwarding-headers.txt.
#include "hipcub/block/block_radix_rank.hpp"
