// Generated from scripts/forwarding-headers.txt.
#include "hipcub/grid/grid_even_share.hpp"
