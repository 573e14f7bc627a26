foreach(suite IN ITEMS block_sequence branching_operator exchange grid_shares item_types load_store)
  add_suite(${suite})
endforeach()
