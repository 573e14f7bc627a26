// Generated from scripts/forwarding-headers.txt.
#include "hipcub/grid/grid_barrier.hpp"
