#include "games.h"
#include "support/books.h"

enum { STRAY_ORDERS = 20, LONGEST_WAR = 80 };

/* Follows a war one command at a time. */
typedef struct {
    War *copy;
    WarLog log;
    Books books;
    int commands;
} Auditor;

static WarRefusal audit_order(Auditor *auditor, WarCommand order) {
    war_log_clear(&auditor->log);
    const WarRefusal refusal = war_apply(auditor->copy, order, &auditor->log);
    books_audit(&auditor->books, auditor->copy, &auditor->log);
    auditor->commands += refusal == WAR_ACCEPTED;
    return refusal;
}

/* A bot plays its turn in one call, so its commands are read back from its events. */
static void audit_turn(Auditor *auditor, const WarLog *log, const War *war) {
    for (int i = 0; i < log->events.count; i++) {
        const WarEvent *event = &log->events.items[i];
        WarRefusal refusal = WAR_ACCEPTED;
        if (event->kind == WAR_EVENT_MARCH) {
            refusal = audit_order(auditor, war_march(event->from, event->site, event->amount));
        } else if (event->kind == WAR_EVENT_UPGRADE) {
            refusal = audit_order(auditor, war_upgrade(event->site));
        } else if (event->kind == WAR_EVENT_CAST) {
            refusal = audit_order(auditor, war_cast(event->spell, event->site));
        }
        assert_int_equal(refusal, WAR_ACCEPTED);
    }
    audit_order(auditor, (WarCommand){.kind = WAR_END_TURN});
    assert_int_equal(war_hash(auditor->copy), war_hash(war));
}

static int play_out(Theatre *theatre, Random *random) {
    War *war = theatre->war;
    Auditor auditor = {.copy = war_clone(war)};
    books_open(&auditor.books, war->def);
    theatre->log.explains = random_chance(random, 20);
    while (!war->is_over) {
        const WarBotDef *bot = theatre->seats.of[war->acting].bot;
        for (int i = 0; i < STRAY_ORDERS && bot == NULL; i++) {
            const WarCommand order = random_war_order(war, random);
            assert_int_equal(war_apply(war, order, NULL), audit_order(&auditor, order));
        }
        war_log_clear(&theatre->log);
        war_play_turn(theatre->council, war, bot, &theatre->log);
        audit_turn(&auditor, &theatre->log, war);
    }
    war_log_free(&auditor.log);
    free(auditor.copy);
    return auditor.commands;
}

/* Most wars are small, as they are in play, and a few have hundreds of sites. */
static void resize(WarDef *def, FactionDef *factions, Random *random) {
    const bool is_large = random_below(random, 500) == 0;
    def->faction_count = random_between(random, 2, is_large ? 64 : 8);
    def->sites_each = random_between(random, 1, 12);
    def->turn_limit = random_between(random, 1, LONGEST_WAR);
    for (FactionId id = WILD; id <= def->faction_count; id++) {
        factions[id] = (FactionDef){.name = "Anyone", .title = "Anyone"};
    }
    def->factions = factions;
}

int play_war(const Venue *venue, Random *random) {
    Theatre *theatre = venue->shipped;
    const Content *content = theatre->scene->content;
    FactionDef factions[MAX_FACTIONS + 1];
    WarDef def = *content_war(content, pick_record(content, KIND_WAR, random));
    if (random_chance(random, 75)) {
        def = *(const WarDef *)content_find(content, KIND_WAR, "Wilds");
        resize(&def, factions, random);
    }
    theatre_start(theatre, &def, random_next(random));
    for (FactionId id = 1; id <= def.faction_count; id++) {
        const WarBotDef *bot = content_war_bot(content, pick_record(content, KIND_WAR_BOT, random));
        theatre->seats.of[id].bot = random_chance(random, 85) ? bot : NULL;
    }
    return play_out(theatre, random);
}
