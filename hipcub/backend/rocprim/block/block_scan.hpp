#include "hipcub/block/block_scan.hpp"
