/* story.h - the places a run may start from, difficulties and messages. */
#ifndef CONTENT_KINDS_STORY_H
#define CONTENT_KINDS_STORY_H

#include "content/kinds/scene.h"

typedef struct {
    Block block;
    const char *name;
    const char *text;
    Id at;
    int floor; /* the number of `at` */
    int level;
    Gifts gifts;
    bool ranked;
} Start;

typedef struct {
    Block block;
    const char *name;
    const char *text;
    int enemy_life, enemy_magic, stalker_harm, score; /* percent */
    bool restarts;
    Gifts gifts; /* as the run begins, after the start's */
} Difficulty;

/* The words for an event; see game/message.h. */
typedef struct {
    Block block;
    const char *text;
    const char *hint;   /* shown once, the first time */
    const char *spoken; /* the hint for plain play, if it must differ */
    Rgb color;
} Message;

CONTENT_GETTER(start_of, Start, KIND_START)
CONTENT_GETTER(difficulty_of, Difficulty, KIND_DIFFICULTY)
CONTENT_GETTER(message_of, Message, KIND_MESSAGE)

#endif
