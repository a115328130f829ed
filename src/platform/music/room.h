/* Reverberation: four echoes that feed one another. All zero is a quiet room. */
#pragma once

#include "block.h"

enum { ROOM_ECHOES = 4, ROOM_LENGTH = 2048 };

typedef struct {
    /* Rings. Each ends with a copy of its first block, so that a read never has to wrap. */
    float echoes[ROOM_ECHOES][ROOM_LENGTH + BLOCK];
    int position;
} Room;

/* Takes in a block, and replaces it with what the room gives back. */
void room_answer(Room *room, float *block);
