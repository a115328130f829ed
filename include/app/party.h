/* Who is playing: the hands at each seat, and the keys and buttons that are theirs. */
#pragma once

#include "game/pilot.h"
#include "platform/platform.h"
#include "store/settings.h"

typedef enum {
    HANDS_ALL, /* one person, with the keys of the settings and every pad */
    HANDS_LEFT_KEYS,
    HANDS_RIGHT_KEYS,
    HANDS_PAD,
    HANDS_COMPUTER,
} Hands;

typedef struct {
    Hands hands;
    Device pad;      /* for HANDS_PAD */
    PilotKind pilot; /* for HANDS_COMPUTER */
} Seat;

typedef struct {
    Seat seats[MAX_SEATS];
    int count;
    int mode; /* a Mode */
} Party;

#define PARTY_OF_ONE ((Party){.count = 1})

/* The direction, CONTROL_BLOW or CONTROL_DIG that an event works for this seat, or STEERING_NONE.
 * The halves of the keyboard are the same whatever is bound. */
int seat_control(Seat seat, const Settings *settings, const Event *event);

/* The other way about, for a seat at the keyboard. */
Key seat_key(Seat seat, const Settings *settings, int control);

/* What to press for CONTROL_BLOW or CONTROL_DIG; or, given any direction, to steer. */
KeyName seat_key_name(Seat seat, const Settings *settings, bool using_pad, int control);

/* Such as "Left keys", "Pad 2" or "Computer". */
KeyName seat_name(Seat seat);

/* The seat with these hands, or NOBODY. */
int party_find(const Party *party, Seat seat);

/* A bit for each seat that a person has. */
unsigned party_people(const Party *party);

static inline bool party_is_all_people(const Party *party) {
    return party_people(party) + 1 == 1U << party->count;
}

/* For when nobody has been asked: the pads that are plugged in, as many halves of the keyboard as
 * are needed besides, and computer players for the rest. */
Party party_at_hand(const Platform *platform, int count, int mode);

/* What is held by any hands, whichever screen saw the press. A new one is all zero. */
typedef struct {
    Steering of[HANDS_PAD + MOST_PADS];
} Helms;

void helms_handle(Helms *helms, const Settings *settings, const Event *event);

/* Call it once a tick for each person's seat. */
Direction helms_take(Helms *helms, Seat seat);

/* As steering_forget_taps(). */
void helms_forget_taps(Helms *helms);
