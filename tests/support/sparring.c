#include "support/sparring.h"

#include "support/data.h"

static const char mod[] =
    "[rules battle]\nguard-status: guard\nsteady-status: steady\nwater-status: wet\n"
    "steady-rounds: 2\nguard-mana: 2\nround-mana: 0\nroll: 0\nfury-round: 3\nboss-fury-round: 9\n"
    "fury: 50\nwizard-life-growth: 0\nwizard-magic-growth: 0\nenemy-life-growth: 0\n"
    "enemy-magic-growth: 0\nmana-levels: 3\ndoor-healing: 0\nrest-price: 5\nfloor-score: 100\n"
    "boss-score: 1\nwin-score: 1\nwounds: 50\nboss-fury: 100\n"
    "[style normal]\nname: normal\n"
    "[style powerful]\nname: powerful\npower: 150\ncost: 1\ntiming: last\nbreaks: yes\n"
    "[style fast]\nname: fast\npower: 50\ncost: 1\ntiming: first\ninterrupts: yes\n"
    "[style accurate]\nname: accurate\npower: 80\ncost: 1\nsure: yes\n"
    "[style triple]\nname: triple\npower: 50\ncost: 2\ncasts: 3\n"
    "[reaction arc]\nname: Arc\nstatus: wet\nelement: lightning\nbonus: 50\neffect: fork\n"
    "[spell bolt]\nname: Bolt\nelement: lightning\ncost: 2\naccuracy: 200\ndo: damage 20\n"
    "effect: spark\n"
    "[spell douse]\nname: Douse\nelement: water\ncost: 1\naccuracy: 200\ndo: inflict wet for 3\n"
    "effect: splash\n"
    "[spell salve]\nname: Salve\nelement: water\ncost: 1\ntarget: ally\ndo: heal 20\n"
    "[tome drill]\nname: Drill Book\nspells: bolt douse salve\n"
    "[wizard ilsa]\nname: Ann\nsprite: ilsa\nlife: 100\nmana: 6\nspeed: 30\ntomes: drill\n"
    "[wizard bram]\nlike: ilsa\nname: Bob\nspeed: 20\n"
    "[wizard oru]\nlike: ilsa\nname: Cy\nspeed: 10\n"
    "[item tonic]\nname: Tonic\ntarget: ally\ndo: heal 20\nprice: 10\n"
    "[move poke]\nname: Poke\naccuracy: 200\ndo: damage 10\neffect: stab\n"
    "[move smash]\nname: Smash\ntarget: enemies\ntiming: wind-up\naccuracy: 200\ndo: damage 5\n"
    "[move end-all]\nname: End All\ntarget: enemies\naccuracy: 200\ndo: damage 900\n"
    "[enemy dummy]\nname: Dummy\ntext: Full of straw.\nsprite: bandit\nlife: 400\nspeed: 15\n"
    "move: poke at weakest\n"
    "[enemy brute]\nlike: dummy\nname: Brute\nspeed: 5\nmove: smash\n"
    "[enemy runt]\nlike: dummy\nname: Runt\nlife: 20\n"
    "[enemy tyrant]\nlike: dummy\nname: Tyrant\nlife: 100\nbecomes: tyrant-cross\nbecomes-at: 50\n"
    "[enemy tyrant-cross]\nlike: dummy\nname: Tyrant\nlife: 100\ncry: Now I am cross!\n"
    "[enemy doom]\nlike: dummy\nname: Doom\nspeed: 99\nmove: end-all\n"
    "[enemy flea]\nlike: dummy\nname: Flea\nevasion: 90\n"
    "[enemy turtle]\nlike: dummy\nname: Turtle\narriving: grant guard to self\n"
    "[enemy sponge]\nlike: dummy\nname: Sponge\narriving: inflict wet to self\n"
    "[enemy ogre]\nlike: dummy\nname: Ogre\nmove: end-all furious\nmove: poke\n"
    "[enemy scarecrow]\nlike: dummy\nname: Tattered Old Crow\n"
    "[pack pair]\nname: a pair\nglyph: p\nmembers: dummy brute\n"
    "[pack class]\nname: a class\nglyph: p\nmembers: dummy brute\nlesson: Mind the big one.\n"
    "[pack drill]\nlike: class\nmembers: flea turtle sponge\n"
    "[pack ogre]\nname: the Ogre\nglyph: p\nmembers: ogre\nboss: yes\n"
    "[pack crowd]\nname: a crowd\nglyph: p\nmembers: scarecrow scarecrow scarecrow scarecrow\n"
    "[pack runt]\nname: a runt\nglyph: p\nmembers: runt dummy\n"
    "[pack tyrant]\nname: the Tyrant\nglyph: p\nmembers: tyrant\n"
    "[pack doom]\nname: certain doom\nglyph: p\nmembers: doom\n"
    "[move one-two]\nname: One-Two\naccuracy: 200\ndo: damage 150 times 2\n"
    "[enemy boxer]\nlike: dummy\nname: Boxer\nmove: one-two at weakest\n"
    "[pack boxer]\nname: a boxer\nglyph: p\nmembers: boxer\n"
    "[difficulty normal]\nname: Normal\n";

Content *sparring_content(void)
{
    static Content *content;
    if (!content)
        content = content_with(mod);
    return content;
}

Seat sparring_seat(const char *pack)
{
    Seat seat = seat_take(sparring_content(), NULL);
    /* Gladstein's threat is never tuned, and has no light to put a token in the rack. */
    seat.game->world.floor = floor_numbered(sparring_content(), 0);
    seat_fight(&seat, pack);
    return seat;
}
