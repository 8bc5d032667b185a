#include "gravesight/base/installation.h"

#include <libgen.h>
#include <stdlib.h>

#include "gravesight/base/files.h"
#include "gravesight/base/platform.h"

const char *installation_path(const char *name, const char *built, Arena *arena) {
    char *program = platform_program_path();
    const char *found = built;
    Text path = {0};
    if (program != NULL &&
        folder_exists(text_set(&path, "%s/share/gravesight", dirname(dirname(program))))) {
        text_append(&path, "%s%s", name[0] != '\0' ? "/" : "", name);
        found = arena_string(arena, path.items, (size_t)path.count);
    }
    text_free(&path);
    free(program);
    return found;
}
