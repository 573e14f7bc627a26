#include "hipcub/block/block_reduce.hpp"
