#include "support/books.h"

#include "support/testing.h"

void books_open(Books *books, const WarDef *def) {
    for (FactionId id = WILD; id <= def->faction_count; id++) {
        books->stores[id][GOOD_HONEY] = def->factions[id].honey;
        books->stores[id][GOOD_MANA] = def->factions[id].mana;
    }
    for (SiteId id = 0; id < def->site_count; id++) {
        books->army[id] = def->sites[id].army;
        books->level[id] = def->sites[id].level;
        books->owner[id] = def->sites[id].owner;
    }
}

static void book_yields(Books *books, const WarDef *def, FactionId faction) {
    for (SiteId id = 0; id < def->site_count; id++) {
        const int *yields = def->sites[id].kind->yields;
        const int level = books->owner[id] == faction ? books->level[id] : 0;
        books->army[id] += yields[GOOD_TROOPS] * level;
        books->stores[faction][GOOD_HONEY] += yields[GOOD_HONEY] * level;
        books->stores[faction][GOOD_MANA] += yields[GOOD_MANA] * level;
    }
}

static void book_march(Books *books, const WarEvent *march) {
    int *army = &books->army[march->site];
    books->army[march->from] -= march->amount;
    assert_true(books->army[march->from] >= 1);
    *army += books->owner[march->site] == march->faction ? march->amount : -march->amount;
    if (*army < 0) {
        *army = -*army;
        books->owner[march->site] = march->faction;
    }
}

static void book_cast(Books *books, const WarDef *def, const WarEvent *cast) {
    const WarSpellDef *spell = cast->spell;
    books->stores[cast->faction][GOOD_MANA] -= spell->mana;
    for (SiteId id = 0; id < def->site_count; id++) {
        const bool is_struck =
            id == cast->site || (spell->spreads && books->owner[id] == books->owner[cast->site]);
        if (is_struck && books->army[id] > 0) {
            books->army[id] -= spell->slays + books->army[id] * spell->share / 100;
            books->army[id] = books->army[id] < 1 ? 1 : books->army[id];
        }
    }
    books->owner[cast->site] = spell->seizes ? cast->faction : books->owner[cast->site];
}

void books_audit(Books *books, const War *war, const WarLog *log) {
    for (int i = 0; i < log->events.count; i++) {
        const WarEvent *event = &log->events.items[i];
        books->seen[event->kind]++;
        if (event->kind == WAR_EVENT_TURN && event->amount > 1) {
            book_yields(books, war->def, event->faction);
        } else if (event->kind == WAR_EVENT_MARCH) {
            book_march(books, event);
        } else if (event->kind == WAR_EVENT_CAST) {
            book_cast(books, war->def, event);
        } else if (event->kind == WAR_EVENT_UPGRADE) {
            books->stores[event->faction][GOOD_HONEY] -=
                war_kind(war, event->site)->upgrade_cost * books->level[event->site]++;
        }
    }
    int held[MAX_FACTIONS + 1] = {0};
    for (SiteId id = 0; id < war->site_count; id++) {
        assert_int_equal(war->sites[id].army, books->army[id]);
        assert_int_equal(war->sites[id].level, books->level[id]);
        assert_int_equal(war->sites[id].owner, books->owner[id]);
        held[books->owner[id]]++;
    }
    for (FactionId id = WILD; id <= war->def->faction_count; id++) {
        assert_int_equal(war->factions[id].honey, books->stores[id][GOOD_HONEY]);
        assert_int_equal(war->factions[id].mana, books->stores[id][GOOD_MANA]);
        assert_int_equal(war->factions[id].site_count, held[id]);
        assert_true(war->factions[id].honey >= 0 && war->factions[id].mana >= 0);
    }
}
