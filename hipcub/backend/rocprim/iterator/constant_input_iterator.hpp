#include "hipcub/iterator/constant_input_iterator.hpp"
