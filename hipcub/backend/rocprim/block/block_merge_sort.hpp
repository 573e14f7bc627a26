// Generated from scripts/forwarding-headers.txt.
#include "hipcub/block/block_merge_sort.hpp"
