#include "overlays.h"

bool overlays_handle(SceneOptions *options, const Event *event) {
    bool is_key = event->kind == EVENT_KEY_DOWN && !event->repeat;
    bool is_button = event->kind == EVENT_PAD_DOWN;
    bool minds = (is_key && event->key == KEY_MINDS) || (is_button && event->pad_button == PAD_Y);
    bool graph =
        (is_key && event->key == KEY_GRAPH) || (is_button && event->pad_button == PAD_BACK);
    options->show_minds ^= minds;
    options->show_graph ^= graph;
    return minds || graph;
}
