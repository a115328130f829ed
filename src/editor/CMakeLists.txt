add_layer(editor app_layer)
