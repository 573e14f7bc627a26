#include "hipcub/device/device_spmv.hpp"
