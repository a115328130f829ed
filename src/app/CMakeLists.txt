add_layer(app scene_layer store_layer)
