#include "hipcub/block/radix_rank_sort_operations.hpp"
