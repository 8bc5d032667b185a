/* The check subcommand: the loader's errors, and then the review's warnings. */
#include "cli/json.h"
#include "gravesight/cli/layers.h"
#include "gravesight/cli/setup.h"
#include "gravesight/cli/subcommands.h"
#include "gravesight/review/review.h"

/* `content` is NULL after errors, which a file that was not read may well explain. */
static void review(const Options *options, const Content *content, Diagnostics *findings) {
    Arena arena = {0};
    Diagnostics told = {0};
    const Paths layers = layers_list(options, &arena, &told);
    for (int i = 0; i < layers.count; i++) {
        review_endings(layers.items[i], findings);
    }
    if (content != NULL) {
        const Paths folders = layers_asset_folders(options, &arena);
        review_packages(content, findings);
        if (content->file_count == 0) {
            diagnostics_warning(findings, (Source){.file = layers.items[0]},
                                "there is no .txt file in it; is this the right folder?");
        }
        review_abilities(content, findings);
        review_battles(content, findings);
        review_wars(content, findings);
        review_assets(content, &folders, findings);
        free((void *)folders.items);
    }
    free((void *)layers.items);
    diagnostics_free(&told);
    arena_free(&arena);
}

static void print_summary(const Options *options, const Content *content, int warnings) {
    int records = 0;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        records += content_count(content, (RecordKind)kind);
    }
    if (options->json) {
        cJSON *summary = cJSON_CreateObject();
        cJSON_AddNumberToObject(summary, "records", records);
        cJSON_AddNumberToObject(summary, "warnings", warnings);
        json_print(summary);
    } else if (warnings > 0) {
        printf("%d record%s, %d warning%s\n", records, text_plural(records), warnings,
               text_plural(warnings));
    } else {
        printf("%d record%s, all good\n", records, text_plural(records));
    }
}

int cli_check(const Options *options) {
    Diagnostics problems = {0};
    Diagnostics findings = {0};
    const Setup setup = setup_load(options, &problems);
    review(options, setup.content, &findings);
    diagnostics_print(&findings, stderr);
    if (setup.content != NULL) {
        print_summary(options, setup.content,
                      problems.list.count + problems.unlisted + findings.list.count +
                          findings.unlisted);
    }
    content_free(setup.content);
    diagnostics_free(&problems);
    diagnostics_free(&findings);
    return setup.status;
}
