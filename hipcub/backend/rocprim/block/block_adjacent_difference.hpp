#include "hipcub/block/block_adjacent_difference.hpp"
