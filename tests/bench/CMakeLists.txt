# Built by `./run bench` and `cmake --build build --target soak balance`, and by nothing else.
add_executable(soak EXCLUDE_FROM_ALL soak.c)
target_link_libraries(soak PRIVATE game_support)
add_executable(balance EXCLUDE_FROM_ALL balance.c)
target_link_libraries(balance PRIVATE game_support)

# Built by tests/game/journey/record.sh.
add_executable(three_shells EXCLUDE_FROM_ALL three_shells.c)
target_link_libraries(three_shells PRIVATE game_support)

if(TARGET skitterpool AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_executable(bare_window EXCLUDE_FROM_ALL bare_window.c)
  target_link_libraries(bare_window PRIVATE platform_layer)
  add_library(frame_log MODULE EXCLUDE_FROM_ALL frame_log.c)
  target_link_libraries(frame_log PRIVATE ${CMAKE_DL_LIBS})
  target_compile_definitions(frame_log PRIVATE _GNU_SOURCE)
  add_custom_target(bench DEPENDS bare_window frame_log)
endif()
