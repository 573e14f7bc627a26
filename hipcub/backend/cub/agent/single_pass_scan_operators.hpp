// Generated from scripts/forwarding-headers.txt.
#include "hipcub/agent/single_pass_scan_operators.hpp"
