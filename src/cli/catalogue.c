/* The subcommands that look at the data without playing it. */
#include "cli/json.h"
#include "gravesight/ai/profiles.h"
#include "gravesight/cli/setup.h"
#include "gravesight/cli/subcommands.h"
#include "gravesight/content/load.h"

int cli_list(const Options *options) {
    const Setup setup = setup_load(options, NULL);
    Content *content = setup.content;
    if (content == NULL) {
        return setup.status;
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        for (int id = 0; id < content_count(content, (RecordKind)kind); id++) {
            const Entry *entry = content_entry(content, (RecordKind)kind, id);
            cJSON *line = cJSON_CreateObject();
            cJSON_AddStringToObject(line, "kind", content_kind_name((RecordKind)kind));
            cJSON_AddStringToObject(line, "name", entry->name);
            cJSON_AddStringToObject(line, "title", entry->title);
            json_print(line);
        }
    }
    content_free(content);
    return EXIT_SUCCESS;
}

int cli_reference(const Options *options) {
    (void)options;
    Text text = {0};
    content_write_reference(profiles_vocabulary, &text);
    fputs(text_string(&text), stdout);
    text_free(&text);
    return EXIT_SUCCESS;
}
