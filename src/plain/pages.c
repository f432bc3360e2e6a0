/* The party, its lists, and how its run ended. */
#include "plain/plain.h"
#include "ui/play/play.h"
#include "view/hint.h"
#include "view/reference.h"

#include <stdio.h>

const char *plain_wizard_name(const Plain *plain, int wizard)
{
    return member_creature(&plain->game->party, plain->content, wizard)->name;
}

const char *plain_wizard_id(const Plain *plain, int wizard)
{
    return content_id(plain->content, KIND_WIZARD, plain->game->party.members[wizard].wizard);
}

void plain_say_names(Plain *plain, Kind kind, const Id *ids, int count)
{
    for (int i = 0; i < count; i++)
        plain_add(plain, "%s%s", list_joint(i, count), content_name(plain->content, kind, ids[i]));
    plain_say(plain, count ? "." : "none.");
}

void plain_tell_each_life(Plain *plain, void (*add)(Plain *, int wizard), const char *joint)
{
    size_t start = plain->line.length;
    int changed = 0;
    plain_add(plain, "Life: ");
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        size_t from = plain->line.length;
        plain_add(plain, "%s", wizard ? joint : "");
        size_t name = plain->line.length;
        plain_add(plain, "%s", plain_wizard_name(plain, wizard));
        add(plain, wizard);
        if (plain_is_unchanged(&plain->told_health[wizard], plain->line.bytes + name))
            plain_abridge(plain, from, "");
        else if (!changed++)
            plain_abridge_between(plain, from, name, "");
    }
    plain_add(plain, ".");
    if (!changed)
        plain_abridge(plain, start, "");
    plain_end_line(plain);
}

static void add_life(Plain *plain, int wizard)
{
    plain_add(plain, " %d of %d", game_life(plain->game, wizard),
              party_max_life(&plain->game->party, plain->content, wizard));
}

void plain_tell_life(Plain *plain)
{
    plain_tell_each_life(plain, add_life, ", ");
}

static void tell_list(Plain *plain, const char *heading, Kind kind, const Id *ids, int count)
{
    if (!count)
        return;
    plain_add(plain, "%s: ", heading);
    plain_say_names(plain, kind, ids, count);
}

static void tell_build(Plain *plain)
{
    const Party *party = &plain->game->party;
    Id sets[PARTY_MAX_FORTUNES], forged[PARTY_MAX_OWN];
    tell_list(plain, "Sets", KIND_CHARM, sets, party_fortunes(party, plain->content, true, sets));
    tell_list(plain, "Spells forged", KIND_SPELL, forged,
              party_forged(party, plain->content, forged));
    tell_list(plain, "Charms worn", KIND_CHARM, party->charms, party_charm_count(party));
}

void plain_tell_ending(Plain *plain)
{
    tell_build(plain);
    plain_say(plain, "%s",
              hint_for_next_run(plain->game, plain->content, &plain->session->events).text);
    game_describe_fate(&plain->line, plain->game, plain->content);
    plain_add(plain, ". Score %d%s. Type new for another run, ",
              game_score(plain->game, plain->content),
              plain->session->practice ? ", unranked" : "");
    if (game_later_start(plain->game, plain->content))
        plain_add(plain, "skip for one that begins at %s, ",
                  content_name(plain->content, KIND_START,
                               game_later_start(plain->game, plain->content)));
    plain_say(plain, "or quit.");
}

void plain_rack(Plain *plain, const char *words)
{
    (void)words;
    const Game *game = plain->game;
    plain_add_waning(plain, "The rack is ", "Rack: ");
    plain_say(plain, "%s.",
              (game->phase == PHASE_BATTLE ? token_words(game->battle.rack, RACK_MOST)
                                           : token_words(game->world.rack, RACK_SIZE))
                  .text);
    plain->owes_rack = false;
}

void plain_life(Plain *plain, const char *words)
{
    (void)words;
    plain_tell_life(plain);
}

void plain_status(Plain *plain, const char *words)
{
    (void)words;
    page_run(SPOKEN(plain), plain->game);
}

void plain_list_items(Plain *plain, const char *words)
{
    (void)words;
    page_bag(SPOKEN(plain), &plain->game->party);
}

void plain_list_charms(Plain *plain, const char *words)
{
    (void)words;
    page_charms(SPOKEN(plain), &plain->game->party);
}

void plain_list_welds(Plain *plain, const char *words)
{
    (void)words;
    FOR_EACH_ID (id, plain->content, KIND_SPELL) {
        if (spell_of(plain->content, id)->weld.count)
            page_entry(SPOKEN(plain), KIND_SPELL, id);
    }
}

int plain_find_fighter(const Plain *plain, const char *words)
{
    const Game *game = plain->game;
    Buffer id = {0};
    plain_write_ids(plain, words, &id);
    int number;
    bool is_enemy = word_to_int(buffer_text(&id), &number) && game->phase == PHASE_BATTLE &&
                    number >= 1 && number <= PACK_MAX_MEMBERS &&
                    game->battle.units[FIRST_ENEMY + number - 1].enemy;
    buffer_free(&id);
    return is_enemy ? FIRST_ENEMY + number - 1
                    : party_find(&game->party, content_find(plain->content, KIND_WIZARD, words));
}

void plain_show_screen(Plain *plain, const char *words)
{
    (void)words;
    Buffer screen = {0};
    play_write_screen(plain->session, &screen);
    fputs(buffer_text(&screen), stdout);
    buffer_free(&screen);
}
