# None is built unless it is named: by `./run bench`, by tests/game/journey/record.sh, or by hand.
foreach(program balance soak three_shells tide_turn)
  add_executable(${program} EXCLUDE_FROM_ALL ${program}.c)
  target_link_libraries(${program} PRIVATE game_support)
endforeach()

if(TARGET skitterpool AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_executable(bare_window EXCLUDE_FROM_ALL bare_window.c)
  target_link_libraries(bare_window PRIVATE platform_layer)
  add_library(frame_log MODULE EXCLUDE_FROM_ALL frame_log.c)
  target_link_libraries(frame_log PRIVATE ${CMAKE_DL_LIBS})
  target_compile_definitions(frame_log PRIVATE _GNU_SOURCE)
  add_custom_target(bench DEPENDS bare_window frame_log tide_turn)
endif()
