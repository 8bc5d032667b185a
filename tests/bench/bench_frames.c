/* What a busy frame costs on the software renderer: input, a step of logic, and drawing. */
#include "game/menus/menus.h"
#include "game/stage/stage.h"
#include "game/war/room.h"
#include "gravesight/ai/profiles.h"
#include "gravesight/content/load.h"
#include "timing.h"

enum { FRAMES = 600, FRAMES_A_WAY = 100 };
#define FRAME_MS (1000.0 / STEPS_PER_SECOND)

typedef void (*Player)(App *app, int frame);

/* A new tile in every frame, so Foresight never rests. */
static void hover(App *app, int frame) {
    if (frame % FRAMES_A_WAY == 0) {
        app_send(app, (Input){ACTION_NEXT_UNIT, 0, 0});
    }
    app->controls.pointer = (Vec){(float)(300 + frame * 61 % 920), (float)(100 + frame * 47 % 480)};
    app_send(app, (Input){ACTION_POINT, 0, 0});
}

/* As with a key held down. */
static void scroll(App *app, int frame) {
    static const int WAYS[] = {0, 1, 0, 3, 2, 2};
    if (frame % 2 == 0) {
        app_send(app, (Input){ACTION_PAN, WAYS[frame / FRAMES_A_WAY % COUNT_OF(WAYS)], 0});
    }
}

static void scroll_zoomed_out(App *app, int frame) {
    if (frame < 12) {
        app_send(app, (Input){ACTION_ZOOM, -1, 0});
    }
    scroll(app, frame);
}

static void end_turns(App *app, int frame) {
    (void)frame;
    Stage *stage = app_find(app, &STAGE_SCREEN);
    Room *room = app_find(app, &ROOM_SCREEN);
    if (stage != NULL && stage_takes_orders(stage)) {
        stage_end_turn(app, stage);
    } else if (room != NULL && room_takes_orders(room)) {
        room_end_turn(app, room);
    }
}

static void open_menu(App *app, int frame) {
    if (frame == 0) {
        app_send(app, (Input){ACTION_MENU, 0, 0});
    }
}

static void open_settings(App *app, int frame) {
    if (frame == 0) {
        settings_page_open(app);
    }
}

static const struct {
    const char *name;
    const char *subject; /* NULL for the title screen */
    Player play;
} SCENES[] = {
    {"A page of the menus", NULL, open_settings},
    {"A dialog over a battle", "KingsBarrow", open_menu},
    {"King's Barrow, hovering", "KingsBarrow", hover},
    {"King's Barrow, the ghosts' turns", "KingsBarrow", end_turns},
    {"The last siege, hovering", "AshenChoir", hover},
    {"The last siege, the foes' turns", "AshenChoir", end_turns},
    {"256 × 256, hovering", "Vast", hover},
    {"256 × 256, the ghosts' turns", "Vast", end_turns},
    {"256 × 256, scrolling", "Vast", scroll},
    {"256 × 256, scrolling zoomed out", "Vast", scroll_zoomed_out},
    {"War of 48 sites, the bots' turns", "Wilds", end_turns},
    {"War of 4,096 sites, hovering", "World", hover},
    {"War of 4,096 sites, scrolling", "World", scroll},
    {"War of 4,096 sites, scrolling zoomed out", "World", scroll_zoomed_out},
};

static const char LARGEST[] = "Battle\nName Vast\nLike Skirmish\nGenerate Churchyard 256 256 500\n"
                              "War\nName World\nLike Wilds\nGenerate 512\n";

static void open_subject(App *app, const char *name, uint64_t seed) {
    const BattleDef *battle = name != NULL ? content_find(app->content, KIND_BATTLE, name) : NULL;
    if (name == NULL) {
        title_open(app);
    } else if (battle != NULL) {
        Match match = match_usual(app, battle);
        match.seed = seed;
        stage_open(app, &match);
    } else {
        const WarDef *war = content_find(app->content, KIND_WAR, name);
        room_open(app, &(Feud){*war, seed, war_seats(war)});
    }
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure(App *app, const char *name, Player play) {
    double times[FRAMES];
    double total = 0;
    int late = 0;
    const double opened = timing_now();
    app_frame(app, 1);
    const double first = (timing_now() - opened) * 1000;
    for (int frame = 0; frame < FRAMES; frame++) {
        const double start = timing_now();
        play(app, frame);
        app_frame(app, 1);
        times[frame] = (timing_now() - start) * 1000;
        total += times[frame];
        late += times[frame] > FRAME_MS;
    }
    qsort(times, FRAMES, sizeof *times, compare_times);
    printf("| %s | %.0f | %.1f | %.1f | %.1f | %d |\n", name, first, total / FRAMES,
           times[FRAMES * 99 / 100], times[FRAMES - 1], late);
}

/* An argument picks the scenes whose names have it. Autosaves go to XDG_DATA_HOME, as in play. */
int main(int argc, char **argv) {
    if (getenv("XDG_DATA_HOME") == NULL) {
        fputs("Set XDG_DATA_HOME to a scratch folder, to keep these games out of yours.\n", stderr);
        return EXIT_FAILURE;
    }
    const Layer layers[] = {{GRAVESIGHT_DATA_DIR, NULL}, {"largest", LARGEST}};
    Diagnostics diagnostics = {0};
    Content *content = content_load(layers, COUNT_OF(layers), profiles_vocabulary, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    puts("| Scene | First frame, ms | Mean | 99th percentile | Slowest | Late, of 600 |");
    puts("|---|--:|--:|--:|--:|--:|");
    const char *seed = getenv("BENCH_SEED");
    bool is_open = content != NULL;
    for (int i = 0; i < COUNT_OF(SCENES) && is_open; i++) {
        if (argc > 1 && strstr(SCENES[i].name, argv[1]) == NULL) {
            continue;
        }
        App app;
        is_open = app_open(&app, (Paths){0});
        if (is_open) {
            SDL_SetWindowSize(app.window, DESIGN_WIDTH, DESIGN_HEIGHT);
            canvas_begin_frame(&app.canvas);
            app.content = content;
            open_subject(&app, SCENES[i].subject, seed != NULL ? strtoull(seed, NULL, 10) : 1);
            measure(&app, SCENES[i].name, SCENES[i].play);
        }
        app_close(&app);
    }
    content_free(content);
    return is_open ? EXIT_SUCCESS : EXIT_FAILURE;
}
