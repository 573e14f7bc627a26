#include "hipcub/block/block_discontinuity.hpp"
