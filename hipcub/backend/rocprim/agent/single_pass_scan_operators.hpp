#include "hipcub/agent/single_pass_scan_operators.hpp"
