#include "content/schema.h"

static const Key KEYS[] = {
    {"PlayerHealth", NUMBER(DifficultyDef, extra_health[SIDE_PLAYER], -MAX_STAT),
     .help = "Added to the health of each Player unit, which stays at least 1."},
    {"EnemyHealth", NUMBER(DifficultyDef, extra_health[SIDE_ENEMY], -MAX_STAT),
     .help = "The same for each Enemy unit."},
    {"Search", .values = "STEPS", FIELD(DifficultyDef, search_steps, read_number), .low = 1,
     .high = MAX_SEARCH_STEPS,
     .help = "The Enemy side plans by search, with this budget, and Foresight shows only its "
             "reach."},
    {"Default", FLAG(DifficultyDef, is_default), .is_own = true,
     .help = "The game starts on this one."},
};

const Schema DIFFICULTY_SCHEMA = {.name = "Difficulty",
                                  .help = "A setting that applies to any battle.",
                                  .size = sizeof(DifficultyDef),
                                  .keys = KEYS,
                                  .key_count = COUNT_OF(KEYS)};
