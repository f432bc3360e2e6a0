/* The costliest moments of a run. The skilled bot plays up to each, and keys go on from there. */
#include "battle/unit.h"
#include "bench/bench.h"
#include "bench/inputs.h"
#include "bench/process.h"
#include "bench/report.h"
#include "bench/terminal.h"
#include "game/anvil.h"
#include "game/orders.h"
#include "game/query.h"
#include "world/terrain.h"

enum { MOST_KEYS_AN_ORDER = 8 };
enum { BLAZE_CELLS = 12, BEFORE_THE_BLAZE = 10, STEPS = 3 };

static Terminal resume(const char *folder, const char *flags, Pos size)
{
    Terminal terminal = terminal_open(
        phrase("spellweld --continue --save-dir %s --detail full %s", folder, flags), ".", size);
    terminal_await(&terminal, "]");
    return terminal;
}

static bool is_at_a_late_anvil(const Game *game)
{
    return anvil_offer(game, bench.content) >= 0 &&
           game_floor_number(game, bench.content) >= sized(5, 0);
}

static void time_anvil(void)
{
    Samples ms = {0};
    for (int i = 0, seed = 1; i < sized(5, 1); i++, seed++) {
        Terminal terminal =
            resume(input_moment(is_at_a_late_anvil, &seed, 0), "--anim off", SMALL_SCREEN);
        for (const char *key = "jjl\rjjljjhk\t"; *key; key++)
            samples_add(&ms, terminal_press(&terminal, (char[]){*key, '\0'}));
        terminal_quit(&terminal);
    }
    report("a key at the anvil", samples_median(&ms), "ms", no_target());
    report("  the worst", samples_percentile(&ms, 100), "ms", no_target());
    samples_free(&ms);
}

/* Of a boss's first round, after which the menu is sure to come back. */
static bool awaits_a_last_order(const Game *game)
{
    FightView view = game_fight(game, bench.content);
    return game->phase == PHASE_BATTLE && battle_next_wizard(&view) == PARTY_SIZE - 1 &&
           battle_rank(&view) == RANK_BOSS && game->battle.round == 1;
}

static void time_round(const char *label, const char *flags, Pos size)
{
    Samples seconds = {0}, cpu_ms = {0}, kb = {0};
    for (int i = 0, seed = 1; i < sized(5, 1); i++, seed++) {
        const char *folder = input_moment(awaits_a_last_order, &seed, 0);
        int commands = input_saved_commands(folder);
        Terminal terminal = resume(folder, flags, size);
        double before = 0;
        for (int tries = 0; input_saved_commands(folder) == commands; tries++) {
            if (tries == MOST_KEYS_AN_ORDER)
                bench_fail("no order was given in %s", folder);
            before = process_cpu_ms(terminal.pid);
            terminal_press(&terminal, "\r");
        }
        terminal_await(&terminal, "repeat");
        samples_add(&seconds, (terminal.heard_at - terminal.sent_at) / 1000);
        samples_add(&cpu_ms, process_cpu_ms(terminal.pid) - before);
        samples_add(&kb, (double)terminal.heard.length / 1000);
        terminal_quit(&terminal);
    }
    report(phrase("a round at %s", label), samples_median(&seconds), "s", no_target());
    report("  its processor time", samples_median(&cpu_ms), "ms", no_target());
    report("  its bytes", samples_median(&kb), "kB", no_target());
    samples_free(&seconds);
    samples_free(&cpu_ms);
    samples_free(&kb);
}

static bool is_by_a_blaze(const Game *game)
{
    int burning = 0;
    FOR_EACH_PATCH (patch, &game->world.patches) {
        const Tile *tile = tile_coded(bench.content, patch->code);
        burning +=
            tile->radius && tile_is_hazard(tile) && world_sees(&game->world, patch_at(patch));
    }
    return game->phase == PHASE_MAP && burning >= sized(BLAZE_CELLS, 0);
}

static void time_steps(Samples *ms, const char *folder)
{
    Terminal terminal = resume(folder, "--color 256", SMALL_SCREEN);
    Buffer keys = {0};
    input_walk_on(folder, STEPS, &keys);
    for (size_t i = 0; i < keys.length; i++)
        samples_add(ms, terminal_press(&terminal, (char[]){keys.bytes[i], '\0'}));
    buffer_free(&keys);
    terminal_quit(&terminal);
}

static void time_blaze(void)
{
    Samples burning = {0}, quiet = {0};
    for (int i = 0, seed = 1; i < sized(9, 1); i++, seed++) {
        time_steps(&burning, input_moment(is_by_a_blaze, &seed, 0));
        time_steps(&quiet, input_moment(is_by_a_blaze, &seed, sized(BEFORE_THE_BLAZE, 0)));
    }
    report("a step shortly before a blaze", samples_median(&quiet), "ms", no_target());
    report("a step beside it", samples_median(&burning), "ms",
           times_peer(2, "that", samples_median(&quiet)));
    samples_free(&burning);
    samples_free(&quiet);
}

void bench_moments(void)
{
    time_anvil();
    time_round("80x24", "--color 256", SMALL_SCREEN);
    time_round("160x45 in true colour", "--color true", LARGE_SCREEN);
    time_blaze();
}
