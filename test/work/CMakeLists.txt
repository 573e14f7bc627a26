# Only the emulator counts a call's work.
if(HIPCUB_EMULATED)
  include("${PROJECT_SOURCE_DIR}/benchmark/forwarded_cases.cmake")
  _hipcub_add_program(test_work test_work.cpp routed_cases.cpp)
  target_link_libraries(test_work PRIVATE forwarded_cases GTest::gtest_main)
  target_compile_options(test_work PRIVATE "SHELL:-Xarch_host -O0") # It compiles in half the time.
  # With one block at a time, a look-back scan never waits for the block before.
  gtest_discover_tests(test_work DISCOVERY_MODE PRE_TEST
                       PROPERTIES ENVIRONMENT HIPEMU_RESIDENT_BLOCKS=1 LABELS work)
  add_suite(top_k_reads ENVIRONMENT HIPEMU_RESIDENT_BLOCKS=1)
endif()
