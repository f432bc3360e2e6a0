/* yet_to_come.h - entry points whose own headers do not exist yet. */
#include "ui/play.h"
void lighting_room_open(App *app);
void stalker_room_open(App *app);
void arena_open(App *app);
void codex_open(App *app, const Content *content);
void party_open(Play *play);
void run_list_open(App *app);
void scores_open(App *app);
