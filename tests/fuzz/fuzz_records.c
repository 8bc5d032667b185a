/* The record reader and the review. An input is a data file and, after a form feed, a mod. */
#include <string.h>

#include "fuzzer.h"
#include "gravesight/ai/profiles.h"
#include "gravesight/content/load.h"
#include "gravesight/review/review.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = memcpy(memory_alloc(size + 1, 1), data, size);
    char *mod = text + strcspn(text, "\f");
    if (*mod != '\0') {
        *mod++ = '\0';
    }
    const DataFile files[] = {{"data.txt", text, (int)strlen(text), .layer = 0},
                              {"mod.txt", mod, (int)strlen(mod), .layer = 1}};
    Diagnostics diagnostics = {0};
    Content *content =
        content_load_files(files, COUNT_OF(files), NULL, 0, profiles_vocabulary, &diagnostics);
    if ((content == NULL) != (diagnostics.errors > 0)) {
        abort();
    }
    if (content != NULL) {
        review_packages(content, &diagnostics);
        review_abilities(content, &diagnostics);
        review_battles(content, &diagnostics);
        review_wars(content, &diagnostics);
    }
    content_free(content);
    diagnostics_free(&diagnostics);
    free(text);
    return 0;
}
