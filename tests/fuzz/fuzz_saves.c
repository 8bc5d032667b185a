/* The save loader. An input is a save whose checksum is put right, and one that opens is played on,
 * written and opened again. */
#include "fuzzer.h"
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
