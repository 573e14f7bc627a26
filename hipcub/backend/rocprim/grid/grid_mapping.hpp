#include "hipcub/grid/grid_mapping.hpp"
