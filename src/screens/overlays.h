/* The keys that show what the hunters think, and the graph. */
#pragma once

#include "app/app.h"

/* Returns whether the event was the key or button of an overlay, which it has then toggled. */
bool overlays_handle(SceneOptions *options, const Event *event);
