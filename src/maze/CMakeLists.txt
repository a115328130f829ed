add_layer(maze core_layer)
