#include "gravesight/ai/story.h"

typedef struct {
    const Battle *battle;
    const EventLog *log;
    UnitId id;
    Text *text;
    int clauses;
    int tiles; /* walked since the last clause */
} Story;

static const char *title_of(const Story *story, UnitId id) {
    return id == story->id ? "itself" : battle_unit_def(story->battle, id)->entry.title;
}

static void start_clause(Story *story) {
    text_append(story->text, "%s", story->clauses++ == 0 ? "It " : ", then ");
}

static void tell_walk(Story *story) {
    static const char *const VERBS[] = {
        [MOVE_WALK] = "walks", [MOVE_FLOAT] = "floats", [MOVE_PHASE] = "drifts"};
    const int move_type = battle_unit_def(story->battle, story->id)->move_type;
    if (story->tiles > 0) {
        start_clause(story);
        text_append(story->text, "%s %d tile%s",
                    move_type < COUNT_OF(VERBS) ? VERBS[move_type] : "moves", story->tiles,
                    text_plural(story->tiles));
    }
    story->tiles = 0;
}

static bool tell_effect(Story *story, const Event *event, const char *joint) {
    switch (event->kind) {
    case EVENT_DAMAGE:
        if (event->health == 0) {
            text_append(story->text, "%s%s %s", joint,
                        battle_unit_def(story->battle, event->unit)->sigil != NULL ? "break"
                                                                                   : "slay",
                        title_of(story, event->unit));
        } else {
            text_append(story->text, "%shit %s for %d", joint, title_of(story, event->unit),
                        event->amount);
        }
        return true;
    case EVENT_HEAL:
        text_append(story->text, "%sheal %s by %d", joint, title_of(story, event->unit),
                    event->amount);
        return true;
    case EVENT_PUSH:
        text_append(story->text, "%sshove %s", joint, title_of(story, event->unit));
        return true;
    case EVENT_WARD:
        text_append(story->text, "%swear down a ward", joint);
        return true;
    case EVENT_SUMMON:
        text_append(story->text, "%sbring up %s", joint, title_of(story, event->unit));
        return true;
    default:
        return false;
    }
}

static void tell_use(Story *story, const Event *use) {
    const Event *end = story->log->events.items + story->log->events.count;
    tell_walk(story);
    start_clause(story);
    text_append(story->text, "uses %s", use->ability->entry.title);
    bool told = false;
    for (const Event *event = use + 1; event < end && event->kind != EVENT_USE; event++) {
        if (event->kind == EVENT_MOVE) {
            break;
        }
        if (event->source == story->id) {
            told = tell_effect(story, event, told ? " and " : " to ") || told;
        }
    }
    if (!told && use->ability->leaves != NULL) {
        text_append(story->text, " to cover the ground");
    }
}

void story_tell_deeds(const Battle *battle, const EventLog *log, UnitId id, Text *text) {
    Story story = {battle, log, id, text, 0, 0};
    for (int i = 0; i < log->events.count; i++) {
        const Event *event = &log->events.items[i];
        if (event->unit != id) {
            continue;
        }
        if (event->kind == EVENT_MOVE) {
            story.tiles += event->count - 1;
        } else if (event->kind == EVENT_USE) {
            tell_use(&story, event);
        } else if (event->kind == EVENT_MAN || event->kind == EVENT_REPAIR) {
            tell_walk(&story);
            start_clause(&story);
            text_append(text, "%s %s", event->kind == EVENT_MAN ? "mans" : "repairs",
                        title_of(&story, event->sigil));
        } else if (event->kind == EVENT_RISE) {
            start_clause(&story);
            text_append(text, "rises here");
        } else if (event->kind == EVENT_DEATH ||
                   (event->kind == EVENT_DAMAGE && event->cause == CAUSE_TERRAIN &&
                    event->health > 0)) {
            tell_walk(&story);
            start_clause(&story);
            if (event->kind == EVENT_DEATH) {
                text_append(text, "dies");
            } else {
                text_append(text, "takes %d from the ground", event->amount);
            }
        }
    }
    tell_walk(&story);
    text_append(text, "%s", story.clauses > 0 ? "." : "It stays where it is.");
}

const char *story_reason(const EventLog *log, UnitId id) {
    const char *current = NULL;
    const char *best = NULL;
    int best_weight = 0;
    for (int i = 0; i < log->events.count; i++) {
        const Event *event = &log->events.items[i];
        if (event->unit != id) {
            continue;
        }
        if (event->kind == EVENT_WHY) {
            current = event_notes(log, event)->text;
        }
        const int weight = (event->kind == EVENT_WHY) +
                           2 * (event->kind == EVENT_MOVE || event->kind == EVENT_MAN) +
                           3 * (event->kind == EVENT_REPAIR) + 3 * (event->kind == EVENT_USE);
        /* Of passes that do nothing, the last has the say. */
        if (weight > best_weight || (weight == 1 && best_weight == 1)) {
            best = current;
            best_weight = weight;
        }
    }
    return best;
}
