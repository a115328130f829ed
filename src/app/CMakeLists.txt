add_layer(app game_layer platform_layer)
target_compile_definitions(app_layer PUBLIC SKITTERPOOL_VERSION="${PROJECT_VERSION}")

add_executable(skitterpool main.c)
target_link_libraries(skitterpool PRIVATE app_layer)

# Until the window is there to be opened.
get_target_property(app_sources app_layer SOURCES)
set(has_window "")
foreach(source IN LISTS app_sources)
  file(STRINGS ${source} found REGEX "^int launch_run")
  string(APPEND has_window "${found}")
endforeach()
if(NOT has_window)
  file(CONFIGURE OUTPUT no_window.c CONTENT
       "#include \"app/launch.h\"\nint launch_run(const Launch *l) { (void)l; return 1; }\n")
  target_sources(skitterpool PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/no_window.c)
endif()
