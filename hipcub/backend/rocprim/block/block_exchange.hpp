#include "hipcub/block/block_exchange.hpp"
