#include "game/campaign/saga.h"

#include "game/campaign/spoils.h"
#include "game/campaign/tale.h"
#include "game/stage/match.h"
#include "game/war/feud.h"

static void open_battle(App *app, Saga *saga) {
    const BattleDef def = campaign_battle(&saga->campaign);
    Match match = match_in(app, saga->campaign.content, &def);
    match.seed = saga->campaign.seed;

    stage_open(app, &match);
    /* A barrow's story has been told in its briefing. */
    if (saga->campaign.chapter == PROLOGUE && def.barrow.before.count > 0) {
        tale_open(app, def.entry.title, def.barrow.before, "Begin");
    }
}

static void open_map(App *app, Saga *saga, bool is_new) {
    const WarDef *def = saga->campaign.war->def;
    room_open(app, &(Feud){.def = *def, .seed = saga->campaign.seed, .seats = war_seats(def)});
    if (is_new) {
        const Passage opening = {
            {def->entry.about,
             "Choose a barrow, and the cabal sets out for it, one road a turn. Barrows left "
             "standing gain ghosts. Your troops cannot take one, but each site of yours beside it "
             "can send militia into its battle."},
            saga->campaign.chapter == 0 ? 2 : 1};
        tale_open(app, def->entry.title, opening, "To the map");
    }
}

Save saga_save(const App *app, const Saga *saga) {
    return save_of_campaign(
        &saga->campaign,
        content_namesake(saga->campaign.content, KIND_DIFFICULTY, app->preferences.difficulty));
}

static void go_on(App *app, Saga *saga, bool is_new_chapter) {
    app_pop_to(app, saga->depth);
    app_set_caption(app, saga->campaign.def->entry.title);
    if (saga->campaign.phase == PHASE_BATTLE) {
        open_battle(app, saga);
    } else if (saga->campaign.phase == PHASE_MAP) {
        open_map(app, saga, is_new_chapter);
    } else {
        archive_note(app, saga_save(app, saga));
    }
}

const char *saga_command(App *app, Saga *saga, CampaignCommand command) {
    const int chapter = saga->campaign.chapter;
    const char *refusal = campaign_apply(&saga->campaign, command);
    if (refusal == NULL) {
        go_on(app, saga, saga->campaign.chapter != chapter);
    }
    return refusal;
}

static void handle(App *app, void *state, Input input) {
    Saga *saga = state;
    const bool is_chosen = input.action == ACTION_CHOOSE;
    if (input.action == ACTION_CANCEL || (is_chosen && saga->campaign.phase == PHASE_ENDED)) {
        app_pop(app);
        app_set_caption(app, "");
    } else if (is_chosen) {
        const UpgradeDef *offers[MAX_UPGRADES] = {NULL};
        campaign_offers(&saga->campaign, offers);
        audio_play(&app->audio, "pickup");
        saga_command(app, saga, (CampaignCommand){CAMPAIGN_CHOOSE, .upgrade = offers[input.value]});
    }
}

/* If the player has left the battle or the map, they have left the campaign. */
static bool logic(App *app, void *state) {
    const Saga *saga = state;
    if (saga->campaign.phase == PHASE_BATTLE || saga->campaign.phase == PHASE_MAP) {
        app_pop(app);
    }
    return false;
}

static void draw(App *app, void *state) {
    const Campaign *campaign = &((const Saga *)state)->campaign;
    if (campaign->phase == PHASE_ENDED) {
        spoils_draw_ending(app, campaign);
    } else if (campaign->phase == PHASE_REWARD || campaign->phase == PHASE_BOON) {
        spoils_draw_reward(app, campaign);
    } else {
        widget_backdrop(&app->canvas);
    }
}

static void close_saga(void *state) {
    Saga *saga = state;
    campaign_free(&saga->campaign);
    free(saga);
}

const ScreenType SAGA_SCREEN = {
    .handle = handle, .logic = logic, .draw = draw, .close = close_saga};

Saga *saga_on_top(const App *app) {
    return app->depth > 0 && app->screens[app->depth - 1].type == &SAGA_SCREEN
               ? app->screens[app->depth - 1].state
               : NULL;
}

static Saga *push_saga(App *app, Campaign campaign) {
    Saga *saga = memory_alloc(1, sizeof *saga);
    saga->campaign = campaign;
    app_push(app, &SAGA_SCREEN, saga);
    saga->depth = app->depth;
    return saga;
}

void saga_begin(App *app, const CampaignDef *def) {
    archive_start_game(app);
    go_on(app, push_saga(app, campaign_new(app->content, def, 1)), true);
}

void saga_resume(App *app, Save *save) {
    const DifficultyDef *difficulty =
        content_namesake(app->content, KIND_DIFFICULTY, save->difficulty);
    if (difficulty != NULL) {
        app->preferences.difficulty = difficulty;
    }
    Saga *saga = push_saga(app, save->campaign);
    if (saga->campaign.phase == PHASE_MAP) {
        room_resume(app, save);
    } else if (saga->campaign.phase == PHASE_BATTLE && save->battle != NULL) {
        stage_resume(app, save);
    } else {
        go_on(app, saga, false);
    }
    save->war = NULL;
}
