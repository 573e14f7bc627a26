#include "hipcub/grid/grid_even_share.hpp"
