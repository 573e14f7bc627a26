#include "hipcub/block/block_histogram.hpp"
