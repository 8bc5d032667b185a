/* The Tiled reader. An input is up to five files with form feeds between them: a map, the files
 * that it calls a, b and c, and more lines for the battle. Each of a, b and c can name the others.
 */
#include <string.h>

#include "fuzzer.h"
#include "gravesight/ai/profiles.h"
#include "gravesight/battle/battle.h"
#include "gravesight/content/load.h"

static const char DATA[] = "Terrain\nName Floor\nCost All 1\nTerrain\nName Wall\nAI\nName Idle\n"
                           "Unit\nName Mage\nHealth 1\nBattle\nName B\nTiled m\n";
static const char *const NAMES[] = {"m", "a", "b", "c"};

enum { LINKED = COUNT_OF(NAMES), FILES = LINKED + 1 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    const char *next = arena_string(&arena, size > 0 ? (const char *)data : "", size);
    DataFile files[FILES];
    FileLink links[FILES * LINKED];
    for (int i = 0; i < LINKED; i++) {
        const size_t length = strcspn(next, "\f");
        files[i] = (DataFile){NAMES[i], arena_string(&arena, next, length), (int)length,
                              .is_linked = true};
        next += length + (next[length] != '\0');
    }
    Text battle = {0};
    text_set(&battle, "%s%s", DATA, next);
    files[LINKED] = (DataFile){"data.txt", battle.items, .length = battle.count};
    for (int i = 0; i < COUNT_OF(links); i++) {
        links[i] = (FileLink){file_link_key(i / LINKED, NAMES[i % LINKED]), i % LINKED};
    }

    Diagnostics diagnostics = {0};
    Content *content =
        content_load_files(files, FILES, links, COUNT_OF(links), profiles_vocabulary, &diagnostics);
    if ((content == NULL) != (diagnostics.errors > 0)) {
        abort();
    }
    if (content != NULL) {
        free(battle_new(content, content_battle(content, 0), NULL, 1));
    }
    content_free(content);
    diagnostics_free(&diagnostics);
    text_free(&battle);
    arena_free(&arena);
    return 0;
}
