/* The reference is written from the tables that the loader reads by, so it cannot drift. */
#include "content/schema.h"

static void write_keys(const Key *keys, int count, Text *text) {
    text_append(text, "\n| Key | Meaning |\n|---|---|\n");
    for (const Key *key = keys; key < keys + count; key++) {
        text_append(text, "| `%s%s%s` | %s", key->name, key->values[0] != '\0' ? " " : "",
                    key->values, key->help);
        if (key->high > 0) {
            text_append(text, " From %d to %d.", key->low, key->high);
        }
        text_append(text, "%s |\n", key->required ? " Required." : "");
    }
}

void content_write_reference(Vocabulary vocabulary, Text *text) {
    text_append(text, "# Reference\n\nEvery record, key and AI word, as `gravesight reference` "
                      "prints them. [Data files](data.md) explains the syntax.\n\n"
                      "## Every record\n");
    write_keys(ENTRY_KEYS, ENTRY_KEY_COUNT, text);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        const Schema *schema = SCHEMAS[kind];
        text_append(text, "\n## %s\n\n%s\n", schema->name, schema->help);
        write_keys(schema->keys, schema->key_count, text);
        if (schema->describe != NULL) {
            schema->describe(vocabulary, text);
        }
    }
}
