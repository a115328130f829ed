add_layer(scene game_layer ui_layer)
