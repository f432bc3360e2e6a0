/* builds.h - shorthand for tests of what a party gains in a story. */
#ifndef SUPPORT_BUILDS_H
#define SUPPORT_BUILDS_H

#include "support/check.h"
#include "support/data.h"
#include "support/story.h"

static inline Id id(Kind kind, const char *name)
{
    return id_of(story.content, kind, name);
}

static inline bool knows(int wizard, const char *spell)
{
    return party_knows(&story.game.party, story.content, wizard, id(KIND_SPELL, spell));
}

static inline void wear(const char *charm)
{
    assert_true(party_add_charm(&story.game.party, id(KIND_CHARM, charm)));
}

static inline void begin_at(const char *scene)
{
    story_begin(builtin_content(), "mouth", "normal", 1);
    story_open(scene);
}

#endif
