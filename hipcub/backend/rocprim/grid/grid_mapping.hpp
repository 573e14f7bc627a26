// Generated from scripts/forwarding-headers.txt.
#include "hipcub/grid/grid_mapping.hpp"
