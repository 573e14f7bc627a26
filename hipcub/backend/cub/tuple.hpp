#include "hipcub/tuple.hpp"
