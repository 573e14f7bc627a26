foreach(case IN ITEMS KnownText EmptyFile SeveralChunks Pipe MissingFile Directory ProgressOnATerminal)
  add_test(NAME ProfileFile.${case}
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/profile_file.sh" ${case}
                   ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:profile_file>)
endforeach()

add_test(NAME QuickStart.PrintsTheSums COMMAND quick_start)
set_tests_properties(QuickStart.PrintsTheSums PROPERTIES PASS_REGULAR_EXPRESSION "^3 4 8 9 14")

add_test(NAME QuickStart.ReadmeQuotesIt
         COMMAND "${CMAKE_COMMAND}" "-DDOCUMENT=${PROJECT_SOURCE_DIR}/README.md"
                 "-DSOURCE=${PROJECT_SOURCE_DIR}/examples/quick_start.cpp"
                 -P "${CMAKE_CURRENT_SOURCE_DIR}/check_quote.cmake")
