#include "hipcub/device/device_transform.hpp"
