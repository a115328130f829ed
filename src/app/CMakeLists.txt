add_layer(app game_layer platform_layer)
target_compile_definitions(app_layer PUBLIC SKITTERPOOL_VERSION="${PROJECT_VERSION}")

add_executable(skitterpool main.c)
target_link_libraries(skitterpool PRIVATE app_layer)
