// Generated from scripts/forwarding-headers.txt.
#include "hipcub/block/block_reduce.hpp"
