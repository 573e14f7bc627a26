#include "crosscub/cub/decomposed_keys.hpp"
