#include "cli/sim/ledger.h"

#include <string.h>

#include "gravesight/battle/siege.h"
#include "gravesight/battle/targeting.h"

static int rank(Side side, const UnitDef *def) {
    return (int)side * (UINT16_MAX + 1) + def->kind;
}

static Account *open_account(Ledger *ledger, Side side, const UnitDef *def) {
    int at = 0;
    while (at < ledger->count &&
           rank(ledger->items[at].side, ledger->items[at].def) < rank(side, def)) {
        at++;
    }
    if (at == ledger->count || ledger->items[at].def != def || ledger->items[at].side != side) {
        ARRAY_RESERVE(*ledger, ledger->count + 1);
        memmove(&ledger->items[at + 1], &ledger->items[at],
                sizeof(Account) * (size_t)(ledger->count++ - at));
        ledger->items[at] = (Account){.side = side, .def = def};
    }
    return &ledger->items[at];
}

static Account *account_of(Ledger *ledger, const Battle *battle, UnitId id) {
    return open_account(ledger, battle_side_of(battle, id), battle_unit_def(battle, id));
}

/* What is done with a sigil's ability goes to that sigil's account. */
static UnitId owner_of(const Battle *battle, UnitId id, const AbilityDef *ability) {
    if (unit_slot_of(battle_unit_def(battle, id), ability) != NO_SLOT) {
        return id;
    }
    FOR_EACH_SIGIL (sigil, battle, battle_side_of(battle, id)) {
        if (unit_slot_of(battle_unit_def(battle, sigil), ability) != NO_SLOT) {
            return sigil;
        }
    }
    return id;
}

static void credit(Ledger *ledger, const Battle *battle, UnitId id, const AbilityDef *ability,
                   Deed deed, int amount) {
    if (id != NO_UNIT && ability != NULL) {
        Account *account = account_of(ledger, battle, owner_of(battle, id, ability));
        const int slot = unit_slot_of(account->def, ability);
        account->deeds[slot == NO_SLOT ? DEATH_SLOT : slot][deed] += amount;
    }
}

static bool hurts_a_foe(const Battle *battle, const Event *event) {
    return event->kind == EVENT_DAMAGE && event->source != NO_UNIT &&
           battle_side_of(battle, event->source) != battle_side_of(battle, event->unit);
}

void ledger_add_events(Ledger *ledger, const Battle *battle, const EventLog *log) {
    for (int i = 0; i < log->events.count; i++) {
        const Event *event = &log->events.items[i];
        if (event->kind == EVENT_USE) {
            credit(ledger, battle, event->unit, event->ability, DEED_USES, 1);
        } else if (event->kind == EVENT_HEAL) {
            credit(ledger, battle, event->source, event->ability, DEED_HEALING, event->change);
        } else if (event->kind == EVENT_MAN) {
            account_of(ledger, battle, event->sigil)->manned++;
        } else if (event->kind == EVENT_DEATH || event->kind == EVENT_BREAK) {
            account_of(ledger, battle, event->unit)->deaths++;
        } else if (hurts_a_foe(battle, event)) {
            credit(ledger, battle, event->source, event->ability, DEED_DAMAGE, event->change);
            credit(ledger, battle, event->source, event->ability, DEED_KILLS, event->health == 0);
        }
    }
}

void ledger_add_units(Ledger *ledger, const Battle *battle) {
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        const Unit *unit = battle_unit(battle, id);
        Account *account = account_of(ledger, battle, id);
        account->fielded += unit->status != UNIT_WAITING;
        account->damage_taken += unit->damage_taken;
    }
}

void ledger_merge(Ledger *ledger, const Ledger *other) {
    for (int i = 0; i < other->count; i++) {
        const Account *from = &other->items[i];
        Account *to = open_account(ledger, from->side, from->def);
        to->fielded += from->fielded;
        to->damage_taken += from->damage_taken;
        to->deaths += from->deaths;
        to->manned += from->manned;
        for (int slot = 0; slot < LEDGER_SLOTS; slot++) {
            for (int deed = 0; deed < DEED_COUNT; deed++) {
                to->deeds[slot][deed] += from->deeds[slot][deed];
            }
        }
    }
}

const AbilityDef *account_ability(const Account *account, int slot) {
    const UnitDef *def = account->def;
    if (slot == DEATH_SLOT) {
        return unit_slot_of(def, def->on_death) == NO_SLOT ? def->on_death : NULL;
    }
    return slot < def->ability_count ? def->abilities[slot] : NULL;
}
