/* Bot playtests in bulk. A game follows from its number alone, so a failure can be played again.
 *     soak FIRST LAST */
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "games.h"

/* Far more than the largest game takes under the sanitizers. */
enum { HANG_SECONDS = 600 };

static const struct {
    const char *name;
    int (*play)(const Venue *venue, Random *random);
    int percent;
} KINDS[] = {
    {"Skirmishes", play_skirmish, 35},
    {"Designed battles", play_designed_battle, 10},
    {"Invented battles", play_invented_battle, 15},
    {"Generated sieges", play_generated_siege, 20},
    {"Wars", play_war, 20},
};

typedef struct {
    uint64_t first;
    uint64_t last;
} Numbers;

/* Written before each game, as a signal handler may format nothing. Empty between games. */
static char last_words[64];

static void name_the_game(void) {
    const ssize_t written = write(STDERR_FILENO, last_words, strlen(last_words));
    (void)written;
}

static void die(int signal_number) {
    name_the_game();
    _exit(128 + signal_number);
}

static int pick_kind(Random *random) {
    int kind = 0;
    for (int roll = random_below(random, 100); roll >= KINDS[kind].percent; kind++) {
        roll -= KINDS[kind].percent;
    }
    return kind;
}

static void play_games(const Venue *venue, Numbers numbers) {
    int64_t games[COUNT_OF(KINDS)] = {0};
    int64_t commands[COUNT_OF(KINDS)] = {0};
    for (uint64_t number = numbers.first; number <= numbers.last; number++) {
        snprintf(last_words, sizeof last_words, "It stopped in game %" PRIu64 ".\n", number);
        alarm(HANG_SECONDS);
        Random random = random_from(number);
        const int kind = pick_kind(&random);
        games[kind]++;
        commands[kind] += KINDS[kind].play(venue, &random);
    }
    last_words[0] = '\0';
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        printf("%-18s %8" PRId64 " games %12" PRId64 " commands\n", KINDS[kind].name, games[kind],
               commands[kind]);
    }
}

static void every_game_stays_sound(void **state) {
    void *shipped = NULL;
    void *scratch = NULL;
    theatre_setup(&shipped);
    scene_setup(&scratch);
    const Venue venue = {shipped, scratch};
    scene_load_shipped(venue.shipped->scene);
    play_games(&venue, *(const Numbers *)*state);
    scene_teardown(&scratch);
    theatre_teardown(&shipped);
}

static bool read_number(const char *text, uint64_t *number) {
    char *rest = NULL;
    *number = strtoull(text, &rest, 10);
    return rest != text && *rest == '\0' && *number <= INT64_MAX;
}

int main(int argc, char **argv) {
    Numbers numbers;
    if (argc != 3 || !read_number(argv[1], &numbers.first) ||
        !read_number(argv[2], &numbers.last)) {
        fputs("usage: soak FIRST LAST\n", stderr);
        return 2;
    }
    signal(SIGALRM, die);
    signal(SIGABRT, die);
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(every_game_stays_sound, &numbers)};
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    name_the_game();
    return failures;
}
