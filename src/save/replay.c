#include "gravesight/save/replay.h"

#include <zlib.h>

Replay replay_new(const Battle *battle) {
    return (Replay){.opening = battle_clone(battle)};
}

Replay replay_clone(const Replay *replay) {
    Replay clone = replay_new(replay->opening);
    journal_append(&clone.journal, &replay->journal);
    return clone;
}

void replay_free(Replay *replay) {
    free(replay->opening);
    replay->opening = NULL;
    journal_free(&replay->journal);
}

void replay_follow(Replay *replay, Journal *fresh, const Battle *battle) {
    BattleDeed *last = fresh->deeds.count > 0 ? &fresh->deeds.items[fresh->deeds.count - 1] : NULL;
    if (last != NULL && last->command.kind == COMMAND_END_TURN) {
        last->digest = battle_digest(battle);
    }
    journal_append(&replay->journal, fresh);
    journal_cut(fresh, 0);
}

void replay_undo(Replay *replay) {
    journal_cut(&replay->journal, replay->journal.deeds.count - 1);
}

void replay_seek(const Replay *replay, int count, Battle *battle) {
    battle_copy(battle, replay->opening);
    for (int i = 0; i < count; i++) {
        journal_apply(&replay->journal, i, battle, NULL);
    }
}

static bool plays_again(const Journal *journal, int index, Battle *battle, EventLog *log) {
    const BattleDeed *deed = &journal->deeds.items[index];
    return journal_apply(journal, index, battle, log) == ACCEPTED &&
           (deed->command.kind != COMMAND_END_TURN || deed->digest == battle_digest(battle));
}

int replay_desync_turn(const Replay *replay, const Battle *present, ReplayWatcher watch,
                       void *watcher) {
    Battle *battle = battle_clone(replay->opening);
    EventLog log = {0};
    int desync_turn = 0;
    for (int i = 0; i < replay->journal.deeds.count; i++) {
        const int turn = battle->turn;
        if (!plays_again(&replay->journal, i, battle, &log)) {
            desync_turn = turn;
            break;
        }
        if (watch != NULL) {
            watch(watcher, battle, &log);
        }
        event_log_clear(&log);
    }
    if (desync_turn == 0 && battle_digest(battle) != battle_digest(present)) {
        desync_turn = battle->turn;
    }
    event_log_free(&log);
    free(battle);
    return desync_turn;
}

static void describe_unit(const Battle *battle, UnitId id, Text *text) {
    const Unit *unit = battle_unit(battle, id);
    const UnitDef *def = battle_unit_def(battle, id);
    const Point at = grid_point(battle->grid, unit->cell);
    text_append(text, "%s %d %d %d %d %d %d %d", def->entry.name, battle_is_alive(battle, id), at.x,
                at.y, unit->health, unit->ap, unit->mans, unit->next_mana);
    for (int slot = 0; slot < def->ability_count; slot++) {
        text_append(text, " %d %d", unit->charges[slot], unit->ready_on[slot]);
    }
    text_append(text, "\n");
}

/* Only where it changes, or a large map would cost a frame. */
static void describe_terrain(const Battle *battle, Text *text) {
    const TerrainDef *last = NULL;
    for (Point at = {0, 0}; at.y < battle->grid.height; at.y++) {
        for (at.x = 0; at.x < battle->grid.width; at.x++) {
            const TerrainDef *terrain = battle_terrain(battle, grid_cell(battle->grid, at));
            if (terrain != last) {
                text_append(text, "%s %d %d\n", terrain->entry.name, at.x, at.y);
            }
            last = terrain;
        }
    }
}

uint32_t battle_digest(const Battle *battle) {
    Text text = {0};
    text_append(&text, "%d %d %d %d %d\n", battle->turn, battle->side == SIDE_PLAYER,
                battle_is_over(battle), battle->sanctums[SIDE_PLAYER].hearts,
                battle->sanctums[SIDE_ENEMY].hearts);
    for (UnitId id = 1; id <= battle->unit_count; id++) {
        describe_unit(battle, id, &text);
    }
    describe_terrain(battle, &text);
    const uint32_t digest = (uint32_t)crc32(0, (const Bytef *)text.items, (uInt)text.count);
    text_free(&text);
    return digest;
}
