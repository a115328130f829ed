add_layer(screens editor_layer)
