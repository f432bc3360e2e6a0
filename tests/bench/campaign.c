/* A run played by keys with animation on, for the phases that a walk does not reach and for the
 * memory that they leave behind. The store says which phase it is in. */
#include "bench/bench.h"
#include "bench/inputs.h"
#include "bench/process.h"
#include "bench/report.h"
#include "bench/terminal.h"

static const char *key_for(const Game *game, int pressed)
{
    if (game->phase == PHASE_MAP)
        return pressed % 4 == 3 ? "." : pressed % 2 ? ">" : "o";
    if (game->phase == PHASE_CHOICE)
        return pressed % 8 ? "\r" : "\033[F";            /* the last row leaves a shop */
    return pressed % 5 ? pressed % 2 ? "c" : "\r" : "A"; /* only the menus face a heavy blow */
}

void bench_campaign(void)
{
    Terminal terminal = terminal_open("spellweld --seed 1 --difficulty story --save-dir campaign",
                                      ".", SMALL_SCREEN);
    terminal_await(&terminal, "LightsOff");
    Session *session = input_follow("campaign");
    const Game *game = &session->game;
    Samples ms[PHASE_OVER] = {0};
    for (int pressed = 0; pressed < sized(2000, 10) && game->phase != PHASE_OVER; pressed++) {
        double taken = terminal_press(&terminal, key_for(game, pressed));
        if (taken > 0)
            samples_add(&ms[game->phase], taken);
        input_unfollow(session);
        session = input_follow("campaign");
        game = &session->game;
    }
    for (Phase phase = PHASE_BATTLE; phase < PHASE_OVER; phase++)
        report(phrase("key: in a %s", phase_names[phase]), samples_median(&ms[phase]), "ms",
               no_target());
    report("key: in a battle, the slowest", samples_percentile(&ms[PHASE_BATTLE], 100), "ms",
           no_target());
    report(
        phrase("memory after %d commands, %d battles", game->tally.commands, game->tally.battles),
        process_dirty_kb(terminal.pid), "kB", at_most(MOST_DIRTY_KB));
    terminal_quit(&terminal);
    input_unfollow(session);
    for (Phase phase = 0; phase < PHASE_OVER; phase++)
        samples_free(&ms[phase]);
}
