#include "hipcub/grid/grid_queue.hpp"
