#include "store/codex.h"

#include "battle/describe.h"
#include "store/db.h"

static void note_spell(Store *store, const Content *content, Id id, int casts)
{
    const Spell *spell = spell_of(content, id);
    const Ability *ability = &spell->ability;
    Buffer weld = {0}, description = {0};
    FOR_EACH (token, spell->weld)
        buffer_printf(&weld, "%s%s", weld.length ? " " : "", element_names[*token]);
    describe_block(&description, content, KIND_SPELL, id);
    db_run(store,
           "INSERT INTO spells VALUES (?1, ?2, ?3, ?4, ?5, nullif(?6, ''), ?7, ?8) ON CONFLICT (id)"
           " DO UPDATE SET name = ?2, element = ?3, cost = ?4, target = ?5, weld = excluded.weld,"
           " description = ?7, casts = casts + ?8",
           PARAMS(TEXT(spell->block.id), TEXT(ability->name), TEXT(element_names[ability->element]),
                  NUMBER(spell->cost), TEXT(aim_names[ability->aim]), TEXT(buffer_text(&weld)),
                  TEXT(buffer_text(&description)), NUMBER(casts)));
    buffer_free(&weld);
    buffer_free(&description);
}

static void note_spells_carried(Store *store, const Content *content, const Party *party)
{
    for (int member = 0; member < PARTY_SIZE; member++) {
        Id spells[WIZARD_MAX_SPELLS];
        for (int i = 0, count = party_spells(party, content, member, spells); i < count; i++)
            note_spell(store, content, spells[i], 0);
    }
}

static void note_enemy(Store *store, const Content *content, Id id)
{
    const Enemy *enemy = enemy_of(content, id);
    const Creature *creature = &enemy->creature;
    Buffer moves = {0}, description = {0};
    FOR_EACH (habit, enemy->habits)
        buffer_printf(&moves, "%s%s", moves.length ? " " : "",
                      content_id(content, KIND_MOVE, habit->move));
    describe_block(&description, content, KIND_ENEMY, id);
    db_run(store,
           "INSERT INTO enemies VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, 1, 0) ON CONFLICT (id)"
           " DO UPDATE SET name = ?2, life = ?3, magic = ?4, armour = ?5, speed = ?6, evasion = ?7,"
           " moves = ?8, description = ?9, met = met + 1",
           PARAMS(TEXT(enemy->block.id), TEXT(creature->name), NUMBER(creature->life),
                  NUMBER(creature->magic), NUMBER(creature->armour), NUMBER(creature->speed),
                  NUMBER(creature->evasion), TEXT(buffer_text(&moves)),
                  TEXT(buffer_text(&description))));
    buffer_free(&moves);
    buffer_free(&description);
}

static void note_beaten(Store *store, const Content *content, Id enemy)
{
    db_run(store, "UPDATE enemies SET beaten = beaten + 1 WHERE id = ?",
           PARAMS(TEXT(content_id(content, KIND_ENEMY, enemy))));
}

void codex_note_turn(Store *store, const Turn *turn, const Content *content)
{
    if (!turn->before || events_find(turn->events, EVENT_TOME_GAINED) ||
        events_find(turn->events, EVENT_SPELL_LEARNT) ||
        events_find(turn->events, EVENT_SPELL_FORGED))
        note_spells_carried(store, content, &turn->after->party);

    /* Who stands in each place as the events go by: a summons may take a fallen enemy's. */
    Id enemies[UNIT_COUNT] = {0};
    for (int unit = 0; turn->before && unit < UNIT_COUNT; unit++)
        enemies[unit] = turn->before->battle.units[unit].enemy;
    FOR_EACH (event, *turn->events) {
        if (event->kind == EVENT_CAST || event->kind == EVENT_WELDED) {
            note_spell(store, content, event->subject, 1);
        } else if (event->kind == EVENT_BATTLE_BEGAN) {
            int unit = FIRST_ENEMY;
            FOR_EACH (member, pack_of(content, event->subject)->members)
                note_enemy(store, content, enemies[unit++] = *member);
        } else if (event->kind == EVENT_SUMMONED || event->kind == EVENT_TRANSFORMED) {
            note_enemy(store, content, enemies[event->target] = event->subject);
        } else if (event->kind == EVENT_FELL && enemies[event->target]) {
            note_beaten(store, content, enemies[event->target]);
        }
    }
}

CodexEntry store_codex(Store *store, Kind kind, const char *id)
{
    CodexEntry entry = {0};
    if (!store)
        return entry;
    sqlite3_stmt *query =
        db_query(store,
                 kind == KIND_SPELL ? "SELECT casts, 0 FROM spells WHERE id = ?"
                                    : "SELECT met, beaten FROM enemies WHERE id = ?",
                 PARAMS(TEXT(id)));
    while (db_row(store, query))
        entry = (CodexEntry){true, sqlite3_column_int(query, 0), sqlite3_column_int(query, 1)};
    db_ok(store, NULL);
    return entry;
}

int store_forged_spells(Store *store, const Content *content, Id *spells, int most)
{
    int count = 0;
    if (!store)
        return 0;
    sqlite3_stmt *query = db_query(
        store, "SELECT id FROM spells WHERE instr(id, '+') ORDER BY casts DESC, id LIMIT ?",
        PARAMS(NUMBER(most)));
    while (db_row(store, query)) {
        spells[count] =
            content_find(content, KIND_SPELL, (const char *)sqlite3_column_text(query, 0));
        count += spells[count] != 0;
    }
    db_ok(store, NULL);
    return count;
}
