foreach(suite IN ITEMS block_sequence exchange load_store)
  add_suite(${suite})
endforeach()
