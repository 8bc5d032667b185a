#include "game/stage/match.h"

#include "gravesight/cli/setup.h"

const DifficultyDef *match_namesake(const Content *content, const DifficultyDef *difficulty) {
    return difficulty != NULL ? content_find(content, KIND_DIFFICULTY, difficulty->entry.name)
                              : NULL;
}

Match match_in(const App *app, const Content *content, const BattleDef *def) {
    const DifficultyDef *difficulty = match_namesake(content, app->preferences.difficulty);
    return (Match){
        *def, difficulty, 1, {{.kind = BOT_PERSON}, difficulty_bot(difficulty)}, content};
}

Match match_usual(const App *app, const BattleDef *def) {
    return match_in(app, app->content, def);
}

const BattleDef *match_next_designed(const Content *content, const BattleDef *from, int step,
                                     bool is_siege) {
    const int count = content_count(content, KIND_BATTLE);
    const int outside = step > 0 ? -1 : count;
    for (int id = (from != NULL ? from->entry.id : outside) + step; id >= 0 && id < count;
         id += step) {
        const BattleDef *def = content_battle(content, id);
        if (def->terrain != NULL && battle_def_is_siege(def) == is_siege) {
            return def;
        }
    }
    return NULL;
}
