# For the library and for its tests, which must load the sanitizers' runtime first.
option(HIPEMU_SANITIZE "Build the emulator with AddressSanitizer and UBSan" OFF)
if(HIPEMU_SANITIZE)
  execute_process(COMMAND "${CMAKE_CXX_COMPILER}" --print-runtime-dir OUTPUT_VARIABLE runtime
                  OUTPUT_STRIP_TRAILING_WHITESPACE)
  set(sanitizers -fsanitize=address,undefined)
  set(on_host "SHELL:$<$<COMPILE_LANGUAGE:HIP>:-Xarch_host>")
  add_compile_options("${on_host} ${sanitizers}" "${on_host} -fno-sanitize-recover=all"
                      "${on_host} -gline-tables-only")
  add_link_options(${sanitizers} -shared-libsan "LINKER:-rpath,${runtime}")
endif()
