#include "hipcub/block/block_shuffle.hpp"
