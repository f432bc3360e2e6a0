/* The many ways to say one thing, and the words that say nothing. */
#include "base/text.h"
#include "plain/plain.h"

#include <string.h>

enum {
    MAP = 1 << PHASE_MAP,
    BATTLE = 1 << PHASE_BATTLE,
    SCENE = 1 << PHASE_CHOICE,
    OVER = 1 << PHASE_OVER,
    ALWAYS = MAP | BATTLE | SCENE | OVER,
    MOST_SYNONYMS = 12
};

/* For the words that start a line. The first that fits is taken. */
static const struct {
    int phases;
    const char *meant, *heard[MOST_SYNONYMS];
} synonyms[] = {
    {ALWAYS, "about", {"x", "examine", "describe", "inspect", "what is", "tell me about", "info"}},
    {ALWAYS, "look", {"l", "look around", "where am i", "where is", "where"}},
    {ALWAYS, "help", {"?", "h", "commands"}},
    {ALWAYS, "repeat", {"say again", "pardon", "what"}},
    {ALWAYS, "status", {"party", "gold", "stats"}},
    {ALWAYS, "life", {"hp", "health"}},
    {ALWAYS, "items", {"i", "inventory", "inv", "bag"}},
    {ALWAYS, "rack", {"tokens"}},
    {ALWAYS, "preview", {"p"}},
    {ALWAYS, "screen", {"map"}},
    {ALWAYS, "quit", {"q", "exit"}},
    {MAP | BATTLE, "yes", {"y", "ok", "confirm"}},
    {MAP | BATTLE, "no", {"cancel"}},
    {MAP | BATTLE, "use", {"drink", "eat"}},
    {MAP, "retreat", {"r", "go back", "run away", "flee", "away", "back", "escape"}},
    {MAP | SCENE, "explore", {"o"}},
    {MAP | SCENE, "attack", {"a"}},
    {MAP, "attack", {"fight"}},
    {MAP, "go", {"walk", "run", "step", "pick up", "take", "get", "open", "visit", "enter"}},
    {MAP, "go", {"pull", "push", "read", "touch", "search", "loot", "gather"}},
    {MAP, "sneak", {"creep", "hide"}},
    {MAP, "talk", {"speak"}},
    {MAP, "rest", {"sleep", "heal up"}},
    {MAP, "again", {"continue"}},
    {MAP, "", {"cast"}},
    {BATTLE, "undo", {"back", "go back", "take back", "u"}},
    {BATTLE, "no", {"n"}},
    {BATTLE, "guard", {"defend", "block", "rest", "pass"}},
    {BATTLE, "flee", {"run away", "run", "escape"}},
    {BATTLE, "cast", {"attack", "hit"}},
    {BATTLE, "look", {"enemies"}},
    {SCENE, "choose", {"buy", "take", "pick", "get"}},
    {SCENE, "leave", {"back", "go back", "done", "nothing", "bye"}},
    {SCENE, "", {"next", "continue", "ok"}},
    {OVER, "new", {"again", "restart"}},
};

bool plain_is_filler(const char *word)
{
    static const char *const fillers[] = {
        "a",   "an",   "the", "at", "on", "onto",   "to",    "for",    "with",    "in",
        "and", "then", "my",  "me", "of", "please", "style", "number", "against", NULL};
    return text_index(fillers, word) >= 0;
}

const char *plain_past_fillers(const char *words)
{
    for (;;) {
        words += strspn(words, " \t");
        size_t length = strcspn(words, " \t");
        if (!words[length] || !plain_is_filler(words_of("%.*s", (int)length, words).text))
            return words;
        words += length;
    }
}

/* What follows a phrase that the line starts with, or NULL. */
static const char *after(const char *line, const char *phrase)
{
    for (; *phrase; phrase++, line++) {
        if (text_lower(*line) != *phrase)
            return NULL;
    }
    return strchr(" \t", *line) ? line + strspn(line, " \t") : NULL;
}

void plain_rephrase(Phase phase, const char *typed, Buffer *line)
{
    for (int i = 0; i < COUNT_OF(synonyms); i++) {
        for (const char *const *heard = synonyms[i].heard; *heard; heard++) {
            const char *rest = synonyms[i].phases >> phase & 1 ? after(typed, *heard) : NULL;
            if (!rest)
                continue;
            const char *meant = synonyms[i].meant;
            buffer_printf(line, "%s%s%s", meant, *meant && *rest ? " " : "", rest);
            return;
        }
    }
    buffer_add(line, typed);
}
