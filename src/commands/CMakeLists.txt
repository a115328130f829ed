add_layer(commands screens_layer)
target_compile_definitions(commands_layer PUBLIC SKITTERPOOL_VERSION="${PROJECT_VERSION}")

add_executable(skitterpool main.c)
target_link_libraries(skitterpool PRIVATE commands_layer)
