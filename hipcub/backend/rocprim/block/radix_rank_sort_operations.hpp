// Generated from scripts/forwarding-headers.txt.
#include "hipcub/block/radix_rank_sort_operations.hpp"
