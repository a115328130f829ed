add_layer(store game_layer platform_layer)
