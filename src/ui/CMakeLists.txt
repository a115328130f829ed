add_layer(ui platform_layer)
