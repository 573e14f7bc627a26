#include "hipcub/block/block_raking_layout.hpp"
