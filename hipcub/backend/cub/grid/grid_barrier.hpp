#include "hipcub/grid/grid_barrier.hpp"
