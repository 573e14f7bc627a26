#include "hipcub/thread/thread_scan.hpp"
