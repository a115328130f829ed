add_layer(game maze_layer)
