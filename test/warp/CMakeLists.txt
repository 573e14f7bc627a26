add_suite(block_collectives)
add_suite(warp_collectives)
