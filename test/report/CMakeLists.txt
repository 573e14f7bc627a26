# benchmark/report, which needs no GPU.
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
# Debian's matplotlib is for Debian's Python, which need not be the one found.
set(python "${Python3_EXECUTABLE}")
execute_process(COMMAND /usr/bin/python3 -c "import matplotlib" RESULT_VARIABLE missing ERROR_QUIET)
if(NOT missing)
  set(python /usr/bin/python3)
endif()

foreach(class IN ITEMS Tables Charts)
  add_test(NAME Report.${class} COMMAND "${python}" -B -m unittest -v test_report.${class}
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(Report.${class} PROPERTIES SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
endforeach()
