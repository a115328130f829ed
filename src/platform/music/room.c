#include "room.h"

#include <string.h>

/* In samples. They are primes, so that the echoes never fall into step. */
static const int DELAYS[ROOM_ECHOES] = {709, 1103, 1499, 1931};

/* What is left of a sound after one trip, of which the mixing makes up a factor of two. */
static const float feedback = 0.76F / 2;

void room_answer(Room *room, float *block) {
    float heard[ROOM_ECHOES][BLOCK];
    for (int echo = 0; echo < ROOM_ECHOES; echo++) {
        const float *past =
            &room->echoes[echo][(room->position + ROOM_LENGTH - DELAYS[echo]) % ROOM_LENGTH];
        for (int i = 0; i < BLOCK; i++) /* the mean of two samples, which dulls each trip */
            heard[echo][i] = (past[i] + past[i + 1]) * (feedback / 2);
    }
    for (int i = 0; i < BLOCK; i++) {
        float a = heard[0][i] + heard[1][i];
        float b = heard[0][i] - heard[1][i];
        float c = heard[2][i] + heard[3][i];
        float d = heard[2][i] - heard[3][i];
        heard[0][i] = a + c + block[i];
        heard[1][i] = b + d - block[i];
        heard[2][i] = a - c + block[i];
        heard[3][i] = b - d + block[i];
        block[i] = a + d;
    }
    for (int echo = 0; echo < ROOM_ECHOES; echo++) {
        memcpy(&room->echoes[echo][room->position], heard[echo], sizeof heard[echo]);
        if (room->position == 0)
            memcpy(&room->echoes[echo][ROOM_LENGTH], heard[echo], sizeof heard[echo]);
    }
    room->position = (room->position + BLOCK) % ROOM_LENGTH;
}
