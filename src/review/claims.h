/* What one condition of a package says about another. */
#ifndef GRAVESIGHT_REVIEW_CLAIMS_H
#define GRAVESIGHT_REVIEW_CLAIMS_H

#include "gravesight/content/definitions.h"

/* Each is true only if it is so in every position. */
bool claim_always_holds(const Step *claim);
bool claim_implies(const ProfileDef *profile, const Step *known, const Step *claim);

static inline Step claim_opposite(const Step *claim) {
    Step opposite = *claim;
    opposite.negated = !claim->negated;
    return opposite;
}

#endif
