#include "hipcub/config.hpp"
