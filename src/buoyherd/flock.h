/* Putting buoys and logs to sea, and taking buoys off it. */
#pragma once

#include "buoyherd/sea.h"

/* Begins the next flock, and launches what there is room for. */
void flock_begin(Sea *sea);

/* Launches the buoys and logs that are due. Any that find no slot or no clear water wait. */
void flock_launch(Sea *sea);

/* Moors every buoy that touches the harbour. */
void flock_moor(Sea *sea);
