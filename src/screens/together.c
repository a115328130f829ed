/* From the joining screen to what was chosen there. */
#include "screens/joining.h"
#include "screens/journey.h"
#include "screens/screens.h"

static void set_out(App *app, const ShelfItem *item, const Party *party) {
    Journey journey;
    if (!item->is_pack)
        play_choice_together(app, item->choice, party);
    else if (map_load(app, &journey, item->choice.path))
        map_open(app, &journey, party);
}

void together_open(App *app) {
    joining_open_with_choices(app, set_out);
}
