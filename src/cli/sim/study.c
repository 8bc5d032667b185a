#include "cli/sim/study.h"

#include "cli/json.h"
#include "gravesight/battle/goals.h"

Study study_new(Setup setup, const Options *options) {
    Study study = {.setup = setup, .keeps_ledger = !options->json};
    if (setup.war != NULL) {
        study.seats = setup_seats(&setup, options);
        for (FactionId id = 1; id <= setup.war->faction_count; id++) {
            if (study.seats.of[id].is_player && options->bot_names[SIDE_PLAYER] == NULL) {
                study.seats.of[id].bot = content_find(setup.content, KIND_WAR_BOT, "Plain");
            }
        }
    }
    setup_bots(&setup, options, study.bots);
    if (!options->has_bot[SIDE_PLAYER]) {
        study.bots[SIDE_PLAYER].kind = BOT_GREEDY;
    }
    return study;
}

void study_free(Study *study) {
    free(study->ledger.items);
    content_free(study->setup.content);
}

static Game play_war(const Study *study, uint64_t seed) {
    Arena arena = {0};
    const WarDef *def = war_def_draw(study->setup.war, seed, &arena);
    War *war = war_new(study->setup.content, def, seed);
    Council *council = council_new(war);
    while (!war->is_over) {
        war_play_turn(council, war, study->seats.of[war->acting].bot, NULL);
    }
    Game game = {OUTCOME_DRAW, .faction = war->winner, .turns = war->turn, .hash = war_hash(war)};
    if (war->winner != WILD) {
        game.winner = def->factions[war->winner].name;
        game.outcome = war->winner == war_first_player(def, &study->seats) ? OUTCOME_PLAYER_WON
                                                                           : OUTCOME_ENEMY_WON;
    }
    council_free(council);
    free(war);
    arena_free(&arena);
    return game;
}

static Game play_battle(const Study *study, uint64_t seed) {
    const Setup *setup = &study->setup;
    Battle *battle = battle_new(setup->content, setup->battle, setup->difficulty, seed);
    Mind *mind = mind_new(battle->grid);
    EventLog log = {0};
    Game game = {0};
    while (!battle_is_over(battle)) {
        bot_play_turn(mind, battle, study->bots, study->keeps_ledger ? &log : NULL);
        ledger_add_events(&game.ledger, battle, &log);
        event_log_clear(&log);
    }
    ledger_add_units(&game.ledger, battle);
    game.outcome = battle->outcome;
    game.winner = json_winner(battle->outcome);
    game.turns = battle->turn;
    game.hash = battle_hash(battle);
    for (int i = 0; i < battle->bonus_count && game.outcome == OUTCOME_PLAYER_WON; i++) {
        game.earned[i] = battle_bonus_state(battle, &battle->bonuses[i]) == BONUS_MET;
    }
    event_log_free(&log);
    mind_free(mind);
    free(battle);
    return game;
}

Game study_play(const Study *study, uint64_t seed) {
    return study->setup.war != NULL ? play_war(study, seed) : play_battle(study, seed);
}

void study_add(Study *study, Game *game) {
    study->faction_wins[game->faction]++;
    study->outcomes[game->outcome]++;
    sample_add(&study->turns, game->turns);
    if (game->outcome == OUTCOME_PLAYER_WON) {
        sample_add(&study->turns_to_win, game->turns);
    }
    for (int i = 0; i < MAX_BONUSES; i++) {
        study->earned[i] += game->earned[i];
    }
    ledger_merge(&study->ledger, &game->ledger);
    free(game->ledger.items);
    game->ledger = (Ledger){0};
}

void difference_add(Difference *difference, const Game *plain, const Game *modded) {
    const bool won_plain = plain->outcome == OUTCOME_PLAYER_WON;
    const bool won_modded = modded->outcome == OUTCOME_PLAYER_WON;
    difference->wins_gained += won_modded && !won_plain;
    difference->wins_lost += won_plain && !won_modded;
    difference->games_changed += plain->outcome != modded->outcome || plain->turns != modded->turns;
    sample_add(&difference->extra_turns, modded->turns - plain->turns);
}
