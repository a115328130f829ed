/* The ways into pools that are played for shells: any pack's map, and the daily pool. */
#pragma once

#include "app/app.h"
#include "store/journey.h"

/* journey_open(), with a notice if it fails. */
bool map_load(App *app, Journey *journey, const char *folder);

/* Takes over the journey. With no `party`, the launch says who plays. */
void map_open(App *app, Journey *journey, const Party *party);

/* The map of the game's own journey. Somebody with no shell yet is in its first pool at once. */
void own_journey_open(App *app);

void daily_open(App *app);
