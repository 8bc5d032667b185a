#include "content/goal_schema.h"

enum { AS_GOAL = 1, AS_BONUS = 2 };
enum { NEEDS_UNIT = 1, NEEDS_POINT = 2, NEEDS_NUMBER = 4, MAY_HAVE_NUMBER = 8, MAY_HAVE_UNIT = 16 };

typedef struct {
    const char *name;
    const char *values;
    unsigned shape;
    unsigned uses;
    const char *help;
} GoalSpec;

static const GoalSpec GOALS[] = {
    [GOAL_BANISH] = {"Banish", "", 0, AS_GOAL | AS_BONUS,
                     "No Enemy unit is left, nor still to rise. This wins any battle."},
    [GOAL_SLAY] = {"Slay", " UNIT", NEEDS_UNIT, AS_GOAL | AS_BONUS,
                   "The one Enemy unit of that name is dead."},
    [GOAL_SURVIVE] = {"Survive", " TURNS", NEEDS_NUMBER, AS_GOAL, "That many turns have ended."},
    [GOAL_REACH] = {"Reach", " X Y [UNIT]", NEEDS_POINT | MAY_HAVE_UNIT, AS_GOAL,
                    "A Player unit that is no decoy, or the one named, stands on that tile."},
    [GOAL_PROTECT] = {"Protect", " UNIT [TURNS]", NEEDS_UNIT | MAY_HAVE_NUMBER, AS_GOAL | AS_BONUS,
                      "The one Player unit of that name lives. As the goal, its death loses the "
                      "battle, and lasting the turns wins it."},
    [GOAL_WITHIN] = {"Within", " TURNS", NEEDS_NUMBER, AS_BONUS, "The battle is won by that turn."},
    [GOAL_NO_LOSSES] = {"NoLosses", "", 0, AS_BONUS, "No Player mage is dead."},
    [GOAL_UNHURT] = {"Unhurt", " N", NEEDS_NUMBER, AS_BONUS,
                     "The Player's mages have taken at most N damage."},
    [GOAL_COLLISIONS] = {"Collisions", " N", NEEDS_NUMBER, AS_BONUS,
                         "The Player has driven N foes into something, or onto harmful terrain."},
    [GOAL_COLLECT] = {"Collect", " N", NEEDS_NUMBER, AS_BONUS, "The Player has taken N pickups."},
};

static bool read_kind(Scanner *scanner, unsigned use, GoalKind *kind) {
    const char *names[COUNT_OF(GOALS) + 1] = {NULL};
    GoalKind kinds[COUNT_OF(GOALS)] = {GOAL_BANISH};
    int count = 0;
    for (int i = 0; i < COUNT_OF(GOALS); i++) {
        if ((GOALS[i].uses & use) != 0) {
            names[count] = GOALS[i].name;
            kinds[count++] = (GoalKind)i;
        }
    }
    int choice = 0;
    const bool known = scanner_choice(scanner, use == AS_GOAL ? "goal" : "bonus", names, &choice);
    *kind = kinds[choice];
    return known;
}

static bool read_goal(Reader *reader, unsigned use, GoalDef *goal) {
    Scanner *scanner = &reader->scanner;
    *goal = (GoalDef){.source = reader->key_at};
    if (!read_kind(scanner, use, &goal->kind)) {
        return false;
    }
    const unsigned shape = GOALS[goal->kind].shape;
    if ((shape & NEEDS_POINT) != 0) {
        reader_point(reader, &goal->at);
    }
    if ((shape & NEEDS_UNIT) != 0 || ((shape & MAY_HAVE_UNIT) != 0 && scanner_has_value(scanner))) {
        goal->unit = reader_definition(reader, KIND_UNIT);
    }
    if ((shape & NEEDS_NUMBER) != 0 ||
        ((shape & MAY_HAVE_NUMBER) != 0 && use == AS_GOAL && scanner_has_value(scanner))) {
        scanner_number(scanner, "the number", goal->kind == GOAL_UNHURT ? 0 : 1, MAX_STAT,
                       &goal->number);
    }
    return !scanner->failed;
}

void goal_read_main(Reader *reader, const Key *key, void *field) {
    (void)key;
    BattleDef *battle = field;
    GoalDef goal;
    if (read_goal(reader, AS_GOAL, &goal)) {
        battle->goal = goal;
    }
}

void goal_read_bonus(Reader *reader, const Key *key, void *field) {
    (void)key;
    BattleDef *battle = field;
    if (battle->bonus_count == MAX_BONUSES) {
        scanner_fail(&reader->scanner, "more than the limit of %d bonus goals", MAX_BONUSES);
    } else if (read_goal(reader, AS_BONUS, &battle->bonuses[battle->bonus_count])) {
        battle->bonus_count++;
    }
}

void goal_describe_kinds(Vocabulary vocabulary, Text *text) {
    static const char *const USES[] = {
        [AS_GOAL] = "Goal", [AS_BONUS] = "Bonus", [AS_GOAL | AS_BONUS] = "either"};
    (void)vocabulary;
    text_append(text, "\n| Goal | After | Met when |\n|---|---|---|\n");
    for (int i = 0; i < COUNT_OF(GOALS); i++) {
        text_append(text, "| `%s%s` | %s | %s |\n", GOALS[i].name, GOALS[i].values,
                    USES[GOALS[i].uses], GOALS[i].help);
    }
}
