#include "review/claims.h"

#include <string.h>

#include "gravesight/ai/profiles.h"

static bool is_word(const Step *step, const char *name) {
    return strcmp(profiles_vocabulary(step->word)->name, name) == 0;
}

bool claim_always_holds(const Step *claim) {
    if (is_word(claim, "Wounded")) {
        return claim->negated ? claim->number == 0 : claim->number >= 100;
    }
    return is_word(claim, "PlayersInArea") && claim->number == 0 && !claim->negated;
}

static bool finds_a_shot(const Step *step) {
    return is_word(step, "CanHit") || is_word(step, "CanReach") || is_word(step, "CanKill");
}

/* As if neither were negated. */
static bool entails(const ProfileDef *profile, const Step *a, const Step *b) {
    if (a->word == b->word) {
        /* Every other number is a most. */
        return a->ability == b->ability &&
               (is_word(a, "PlayersInArea") ? a->number >= b->number : a->number <= b->number);
    }
    if (is_word(b, "PlayersInArea") && b->number == 1) {
        return finds_a_shot(a) || is_word(a, "PlayerInSight") ||
               (is_word(a, "PlayerWithin") && a->number <= profile->range);
    }
    return finds_a_shot(a) && a->ability == b->ability &&
           (is_word(b, "CanReach") || is_word(b, "CanUse"));
}

bool claim_implies(const ProfileDef *profile, const Step *known, const Step *claim) {
    return known->negated == claim->negated &&
           (known->negated ? entails(profile, claim, known) : entails(profile, known, claim));
}
