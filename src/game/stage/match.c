#include "game/stage/match.h"

#include "gravesight/cli/setup.h"

Match match_in(const App *app, const Content *content, const BattleDef *def) {
    const DifficultyDef *difficulty =
        content_namesake(content, KIND_DIFFICULTY, app->preferences.difficulty);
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
        if ((def->terrain != NULL || def->entry.layer > 0) &&
            battle_def_is_siege(def) == is_siege) {
            return def;
        }
    }
    return NULL;
}
