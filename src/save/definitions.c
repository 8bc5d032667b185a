/* A save carries every data file, in its layer and order, so that all definitions get the ids that
 * they had. Tiled maps and tilesets are among them, with the links that lead to each. */

#include "gravesight/ai/profiles.h"
#include "gravesight/base/files.h"
#include "gravesight/content/load.h"
#include "save/parts.h"

static const Field FILE_FIELDS[] = {
    {"Layer", MEMBER(DataFile, layer), AS_NUMBER(0, INT32_MAX), REQUIRED},
    {"Path", MEMBER(DataFile, path), AS(TEXT), REQUIRED},
    {"Linked", MEMBER(DataFile, is_linked), AS_FLAG},
};

static const Field LINK_FIELDS[] = {
    {"Key", MEMBER(FileLink, key), AS(WIDE), REQUIRED},
    {"To", MEMBER(FileLink, file), AS_NUMBER(0, INT32_MAX), REQUIRED},
};

void definitions_put(Sheet *sheet) {
    const Content *content = sheet->content;
    for (int i = 0; i < content->file_count && sheet->text->count <= MAX_SAVE_MIB << 20; i++) {
        DataFile file = content->files[i];
        /* So that a save tells nobody where the player keeps things. */
        file.path = path_tail(file.path);
        sheet_put_record(sheet, "File", SHAPE(FILE_FIELDS), &file);
        for (const char *next = file.text; *next != '\0';) {
            const char *line = next;
            text_append(sheet->text, "  Line |%.*s\n", text_pass_line(&next), line);
        }
    }
    for (int i = 0; i < content->link_count; i++) {
        sheet_put_record(sheet, "Link", SHAPE(LINK_FIELDS), &content->links[i]);
    }
}

static Content *load(Sheet *sheet, const DataFile *files, int count, const FileLink *links,
                     int link_count) {
    Diagnostics diagnostics = {0};
    Content *content =
        content_load_files(files, count, links, link_count, profiles_vocabulary, &diagnostics);
    for (int i = 0; i < diagnostics.list.count; i++) {
        const Diagnostic *problem = &diagnostics.list.items[i];
        if (problem->is_error) {
            scanner_fail(&sheet->scanner, "in %s:%d, %s", problem->source.file,
                         problem->source.line, problem->message);
        }
    }
    sheet_check(sheet, content != NULL, "its definitions are sound");
    diagnostics_free(&diagnostics);
    return content;
}

Content *definitions_take(Sheet *sheet, const Content *known) {
    ARRAY(DataFile) files = {0};
    Arena texts = {0};
    Text text = {0};
    for (DataFile file; sheet_take_record(sheet, "File", SHAPE(FILE_FIELDS), &file);) {
        text_clear(&text);
        while (sheet_is_at(sheet, "Line") && sheet_take_text(sheet)) {
            text_append(&text, "%s\n", text_string(&sheet->scanner.word));
            sheet_next_line(sheet);
        }
        file.text = arena_string(&texts, text_string(&text), (size_t)text.count);
        file.length = text.count;
        *ARRAY_APPEND(files) = file;
    }
    ARRAY(FileLink) links = {0};
    for (FileLink link; sheet_take_record(sheet, "Link", SHAPE(LINK_FIELDS), &link) &&
                        sheet_check(sheet, link.file < files.count, "the link leads to a file");) {
        *ARRAY_APPEND(links) = link;
    }
    Content *loaded = NULL;
    if (known != NULL && content_is_made_of(known, files.items, files.count)) {
        sheet->content = known;
    } else if (sheet_is_good(sheet)) {
        sheet->content = loaded = load(sheet, files.items, files.count, links.items, links.count);
    }
    text_free(&text);
    arena_free(&texts);
    free(files.items);
    free(links.items);
    return loaded;
}
