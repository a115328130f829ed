# Each fuzzer is also a short, seeded test. For a long run, give it a folder for what it finds:
#   build/tests/fuzz_maze -max_total_time=600 found tests/fuzz/seeds/maze
file(GLOB sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS sources)
  get_filename_component(fuzzer ${source} NAME_WE)
  string(REPLACE "fuzz_" "" reader ${fuzzer})
  add_executable(${fuzzer} ${source})
  target_link_libraries(${fuzzer} PRIVATE store_layer game_support)
  target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
  file(COPY seeds/${reader} DESTINATION .)
  add_test(NAME ${fuzzer} COMMAND ${fuzzer} -seed=1 -runs=3000 -max_len=2000 ${reader})
endforeach()
