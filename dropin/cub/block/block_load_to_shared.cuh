#include "crosscub/cub/primitives.hpp"
