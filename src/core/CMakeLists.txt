add_layer(core $<$<BOOL:${UNIX}>:m>)
