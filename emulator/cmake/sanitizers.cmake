# For the library and for its tests, which must load the sanitizers' runtime first.
option(HIPEMU_SANITIZE "Build the emulator with AddressSanitizer and UBSan" OFF)
if(HIPEMU_SANITIZE)
  execute_process(COMMAND "${CMAKE_CXX_COMPILER}" --print-runtime-dir OUTPUT_VARIABLE runtime
                  OUTPUT_STRIP_TRAILING_WHITESPACE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all -shared-libsan)
  add_compile_options(${sanitizers} -gline-tables-only "$<$<COMPILE_LANGUAGE:HIP>:-fno-gpu-sanitize>"
                      "$<$<COMPILE_LANGUAGE:HIP>:-Wno-option-ignored>")
  add_link_options(${sanitizers} "LINKER:-rpath,${runtime}")
endif()
