#include "hipcub/util_mdspan.hpp"
