#include "hipcub/util_device.hpp"
