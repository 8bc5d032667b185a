/* What each kind of unit and each of its abilities did, over one battle or many. */
#ifndef GRAVESIGHT_CLI_SIM_LEDGER_H
#define GRAVESIGHT_CLI_SIM_LEDGER_H

#include "gravesight/battle/event.h"

typedef enum {
    DEED_USES,
    DEED_DAMAGE, /* to foes, with the collisions and falls that it caused */
    DEED_KILLS,
    DEED_HEALING,
    DEED_COUNT,
} Deed;

/* The slot of an OnDeath ability that the unit does not also use in life. */
enum { DEATH_SLOT = MAX_ABILITIES, LEDGER_SLOTS };

typedef struct {
    Side side;
    const UnitDef *def;
    int64_t fielded;
    int64_t damage_taken;
    int64_t deaths;
    int64_t manned; /* for a sigil */
    int64_t deeds[LEDGER_SLOTS][DEED_COUNT];
} Account;

/* By side and then by unit. All zeros is an empty one; free(ledger.items) releases it. */
typedef ARRAY(Account) Ledger;

void ledger_add_events(Ledger *ledger, const Battle *battle, const EventLog *log);
/* Once for each battle, at its end. */
void ledger_add_units(Ledger *ledger, const Battle *battle);
void ledger_merge(Ledger *ledger, const Ledger *other);

/* NULL for an empty slot. */
const AbilityDef *account_ability(const Account *account, int slot);

#endif
