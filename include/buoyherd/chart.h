/* Shows a Sea as a nautical chart. */
#pragma once

#include "buoyherd/sea.h"

/* Also leaves the list's view and clip on the chart, for chart_draw_card(). */
void chart_draw(const Sea *sea, DrawList *list, float blend, bool show_colliders);

/* A framed note above the harbour. `lines` ends with NULL. */
void chart_draw_card(DrawList *list, const char *title, const char *const *lines);

/* One small line along the bottom edge. */
void chart_draw_footnote(DrawList *list, const char *text);
