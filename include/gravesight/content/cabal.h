/* A utility profile: the weights by which a cabal runs a siege. All are in thousandths. */
#ifndef GRAVESIGHT_CONTENT_CABAL_H
#define GRAVESIGHT_CONTENT_CABAL_H

#include "gravesight/content/definitions.h"

enum { UNITY = 1000, MAX_STRATEGIES = 8, MAX_POSTS = 32 };

typedef enum {
    WEIGHT_DISTANCE,
    WEIGHT_MANA,
    WEIGHT_STAFFED,
    WEIGHT_FALLOFF,
    WEIGHT_RESOLVE,
    WEIGHT_WORK,
    WEIGHT_REPAIR,
    WEIGHT_FIGHT,
    WEIGHT_FAR_FIGHT,
    WEIGHT_RAID,
    WEIGHT_PERSISTENCE,
    WEIGHT_HARM,
    WEIGHT_FINISH,
    WEIGHT_VALUE,
    WEIGHT_MALICE,
    WEIGHT_THRIFT,
    WEIGHT_RESCUE,
    WEIGHT_COUNT,
} Weight;

/* What a strategy can weigh, each from 0 to 1. */
typedef enum {
    FEEL_ALWAYS,
    FEEL_TIME,
    FEEL_HEARTS_LOST,
    FEEL_FOE_HEARTS_LOST,
    FEEL_FOE_WARDED,
    FEEL_FOE_ANCHORED,
    FEEL_BOARDED,
    FEEL_WOUNDED,
    FEELING_COUNT,
} Feeling;

extern const char *const FEELING_NAMES[FEELING_COUNT + 1];

/* What a mage of a cabal can choose to do. */
typedef enum {
    CABAL_IDLE,
    CABAL_WORK,
    CABAL_REPAIR,
    CABAL_FIGHT,
    CABAL_RAID,
    CABAL_ACTION_COUNT
} CabalAction;

extern const char *const CABAL_ACTION_NAMES[CABAL_ACTION_COUNT + 1];

/* How the cabal regards one kind of sigil. */
typedef struct {
    const SigilDef *sigil; /* NULL in the cabal's `usual` */
    int importance;
    int inertia;
    int vacancy;
    int hurt_weight;
    int hurt_power; /* 0 if it has no curve */
    int shifts[MAX_STRATEGIES];
} Post;

typedef struct {
    const char *name;
    int line;
    int from; /* a turn */
    int boarders;
    int weights[FEELING_COUNT];
} Strategy;

struct CabalDef {
    int weights[WEIGHT_COUNT];
    Post usual;
    Post posts[MAX_POSTS];
    int post_count;
    Strategy strategies[MAX_STRATEGIES];
    int strategy_count;
};

const Post *cabal_post(const CabalDef *cabal, const SigilDef *sigil);

#endif
