#include "game/campaign/saga.h"
#include "game/kit/alert.h"
#include "game/saves/saves.h"
#include "game/stage/match.h"
#include "game/war/feud.h"

void resume_save(App *app, Save *save) {
    app_pop_to(app, SDL_min(app->depth, 1));
    archive_adopt(app, save);
    if (save_kind(save) == SAVE_CAMPAIGN) {
        saga_resume(app, save);
    } else if (save_kind(save) == SAVE_WAR) {
        room_resume(app, save);
    } else {
        stage_resume(app, save);
    }
    save_free(save);
}

bool resume_load(App *app, Slot *slot, Save *save) {
    Text reason = {0};
    const bool is_open = slot->problem == NULL && slot_open(slot, app->content, save, &reason);
    if (!is_open) {
        alert_report(app, "It cannot be opened",
                     slot->problem != NULL ? slot->problem : text_string(&reason),
                     "The file is left as it is.");
    }
    text_free(&reason);
    return is_open;
}

void resume_slot(App *app, Slot slot) {
    Save save;
    if (!resume_load(app, &slot, &save)) {
        return;
    }
    save_mend_replay(&save);
    resume_save(app, &save);
    if (slot.is_previous) {
        alert_open(app, "One save back",
                   "The newest save is damaged, so the game goes on from the one before it.");
    }
}
