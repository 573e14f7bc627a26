foreach(suite IN ITEMS block_sequence exchange grid_shares item_types load_store)
  add_suite(${suite})
endforeach()
