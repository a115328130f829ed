add_layer(buoyherd platform_layer)
add_executable(buoyherd main.c)
target_link_libraries(buoyherd PRIVATE buoyherd_layer)
target_compile_definitions(buoyherd PRIVATE BUOYHERD_VERSION="${PROJECT_VERSION}")
