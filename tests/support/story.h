/* story.h - one run of the rules alone, for tests of scenes. Each fails the test on a refusal. */
#ifndef SUPPORT_STORY_H
#define SUPPORT_STORY_H

#include "game/query.h"

typedef struct {
    Game game;
    const Content *content;
    EventList events; /* of the last command */
} Story;

extern Story story;

void story_begin(const Content *content, const char *start, const char *difficulty, uint64_t seed);

/* Plays a command as a script has it. */
void story_play(const char *line);

/* Why the rules would refuse it; "" when they would not. */
const char *story_refusal(const char *line);

/* Opens a scene as if it stood on the floor. */
void story_open(const char *scene);

/* Puts the party beside the door with the key, and walks into it. */
void story_enter_door(void);

/* The id of the open scene, or "". */
const char *story_scene(void);

/* The skilled player gives one command. */
void story_step(void);

#endif
