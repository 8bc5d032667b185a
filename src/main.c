#include "gravesight/cli/subcommands.h"
#include "gravesight/game/game.h"

static const Subcommand SUBCOMMANDS[] = {
    {"", OPERANDS_NONE, FOR_WINDOW, "start the game", game_main},
    {"play", OPERANDS_SUBJECT, FOR_WINDOW, "go straight into a battle or a war", game_main},
    {"check", OPERANDS_MODS, 0, "validate the data, with these files or folders on top", cli_check},
    {"list", OPERANDS_NONE, 0, "list what is loaded, one JSON object a line", cli_list},
    {"run", OPERANDS_SUBJECT, FOR_RUN, "play without a window and print the events", cli_run},
    {"sim", OPERANDS_SUBJECT, FOR_SIM, "play many seeds and print the statistics", cli_sim},
    {"replay", OPERANDS_FILE, FOR_REPLAY, "play a record again and verify it", game_replay},
    {"shot", OPERANDS_PICTURE, FOR_SHOT, "draw a picture of it, with no display", game_shot},
    {"tileset", OPERANDS_FOLDER, 0, "write a tileset and a starter map for Tiled", game_tileset},
    {"reference", OPERANDS_NONE, 0, "print every record, key and AI word", cli_reference},
};

int main(int argc, char **argv) {
    return cli_main(argc, argv, SUBCOMMANDS, COUNT_OF(SUBCOMMANDS));
}
