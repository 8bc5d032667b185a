/* The save loader. An input is a save whose checksum is put right, and one that opens is played on,
 * written and opened again. */
#include <ctype.h>
#include <string.h>

#include "fuzzer.h"
#include "gravesight/base/random.h"
#include "gravesight/save/save.h"

static void play_battle(Save *save) {
    static const Bot BOTS[SIDE_COUNT] = {{.kind = BOT_RANDOM}, {.kind = BOT_PROFILES}};
    Mind *mind = mind_new(save->battle->grid);
    save_mend_replay(save);
    history_redo(&save->history, save->battle, mind->pathfinder, NULL);
    history_undo(&save->history, save->battle, mind->pathfinder);
    for (int i = 0; i < 3 && !battle_is_over(save->battle); i++) {
        bot_play_turn(mind, save->battle, BOTS, NULL);
    }
    history_restart(&save->history, save->battle);
    mind_free(mind);
    Save again = save_of_match(&save->match);
    save_free(&again);
}

static void play_war(Save *save) {
    War *war = save->war;
    Council *council = council_new(war);
    war_history_undo(&save->war_history, war);
    for (int i = 0; i < 4 && !war->is_over; i++) {
        war_play_turn(council, war, save->seats.of[war->acting].bot, NULL);
    }
    war_history_forget(&save->war_history);
    council_free(council);
}

static void play_campaign(Save *save) {
    const UpgradeDef *offers[MAX_UPGRADES] = {NULL};
    if (save->battle != NULL) {
        campaign_apply(&save->campaign, (CampaignCommand){CAMPAIGN_FINISH, .battle = save->battle});
    }
    campaign_offers(&save->campaign, offers);
    campaign_apply(&save->campaign, (CampaignCommand){CAMPAIGN_CHOOSE, .upgrade = offers[0]});
    save->war = save->campaign.war;
    save->chronicle.count = 0;
}

typedef struct {
    const char *start;
    int length;
} Span;

/* A word or a line, more often from the end, where the game's state is. */
static Span pick(const Text *text, const char *borders, Random *random) {
    int at = random_below(random, text->count);
    at += random_below(random, text->count - at);
    while (at > 0 && strchr(borders, text->items[at - 1]) == NULL) {
        at--;
    }
    return (Span){text->items + at, (int)strcspn(text->items + at, borders)};
}

/* Changed bytes seldom leave a save that opens, so most changes are to whole values and lines. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    enum { BYTES, DROP_LINE, COPY_LINE, COPY_WORD, ROLLS = 8 };
    static const int NUMBERS[] = {-1, 0, 1, 2, 3, 4, 5, 9, 255, 512, 9999, 32767, INT32_MAX};
    Random random = random_from(seed);
    const int roll = random_below(&random, ROLLS);
    if (roll == BYTES || size == 0 || memchr(data, '\0', size) != NULL) {
        return LLVMFuzzerMutate(data, size, room);
    }
    Text text = {0};
    Text changed = {0};
    text_set(&text, "%.*s", (int)size, (const char *)data);
    const char *borders = roll < COPY_WORD ? "\n" : " \n";
    const Span old = pick(&text, borders, &random);
    const Span other = pick(&text, borders, &random);
    text_set(&changed, "%.*s", (int)(old.start - text.items), text.items);
    if (roll > COPY_WORD && isdigit((unsigned char)old.start[0])) {
        text_append(&changed, "%d", NUMBERS[random_below(&random, COUNT_OF(NUMBERS))]);
    } else if (roll != DROP_LINE) {
        text_append(&changed, "%.*s%s", other.length, other.start, roll == COPY_LINE ? "\n" : "");
    }
    text_append(&changed, "%s", old.start + (roll == COPY_LINE ? 0 : old.length));
    size = (size_t)changed.count < room ? (size_t)changed.count : room;
    memcpy(data, changed.items, size);
    text_free(&changed);
    text_free(&text);
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = {0};
    Text reason = {0};
    Save save;
    text_set(&text, "%.*s", (int)size, size > 0 ? (const char *)data : "");
    save_seal(&text);
    if (save_read(&text, NULL, &save, &reason)) {
        if (save.battle != NULL) {
            play_battle(&save);
        }
        if (save.war != NULL) {
            play_war(&save);
        }
        if (save.campaign.def != NULL) {
            play_campaign(&save);
        }
        Save again;
        if (!save_write(&save, &text, &reason) ||
            !save_read(&text, save.own_content, &again, &reason)) {
            fprintf(stderr, "%s\n", text_string(&reason));
            abort();
        }
        save_free(&again);
        save_free(&save);
    }
    text_free(&reason);
    text_free(&text);
    return 0;
}
