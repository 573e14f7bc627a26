#include "hipcub/block/block_merge_sort.hpp"
