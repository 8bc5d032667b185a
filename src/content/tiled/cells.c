#include "content/tiled/cells.h"

#include <ctype.h>
#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>
#define ZLIB_CONST
#include <zlib.h>

static const char BLANKS[] = " \t\r\n";

enum { ID_BYTES = 4, ZLIB_OR_GZIP = MAX_WBITS + 32 };

/* What a reader gives in place of a count: that it has reported a problem, or found too much. */
enum { FAULTY = -1, TOO_MANY = INT32_MAX };

typedef struct {
    const Import *import;
    const Element *holder;
    TileId *ids;
    int room;
} Cells;

static int fail_in_text(const Cells *cells, const char *at, const char *message) {
    const Element *holder = cells->holder;
    diagnostics_error(cells->import->diagnostics,
                      source_advanced(holder->text_at, holder->text, at), "%s", message);
    return FAULTY;
}

static int read_elements(const Cells *cells) {
    int count = 0;
    for (const Element *tile = cells->holder->first_child; tile != NULL; tile = tile->next) {
        if (count == cells->room) {
            return TOO_MANY;
        }
        cells->ids[count++] = element_attribute(tile, "gid")[0] != '\0'
                                  ? (TileId)import_whole(cells->import, tile, "gid", 0, UINT32_MAX)
                                  : NO_TILE;
    }
    return count;
}

static int read_csv(const Cells *cells) {
    int count = 0;
    for (const char *next = cells->holder->text; next += strspn(next, BLANKS), *next != '\0';) {
        char *rest = NULL;
        const unsigned long long id = strtoull(next, &rest, 10);
        if (!isdigit((unsigned char)*next) || id > UINT32_MAX) {
            return fail_in_text(cells, next, "a tile id should come here");
        }
        if (count == cells->room) {
            return TOO_MANY;
        }
        cells->ids[count++] = (TileId)id;
        next = rest + strspn(rest, BLANKS);
        if (*next != ',' && *next != '\0') {
            return fail_in_text(cells, next, "a comma should come here");
        }
        next += *next == ',';
    }
    return count;
}

/* Returns how many bytes it wrote, which are fewer than the text has. */
static int decode_base64(const Cells *cells, uint8_t *bytes) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    int size = 0;
    uint32_t bits = 0;
    int bit_count = 0;
    bool is_padded = false;
    for (const char *next = cells->holder->text; *next != '\0'; next++) {
        const char *digit = strchr(DIGITS, *next);
        is_padded |= *next == '=';
        if (digit != NULL && !is_padded) {
            bits = (bits & 0xFFU) << 6 | (uint32_t)(digit - DIGITS);
            bit_count += 6;
        } else if (*next != '=' && strchr(BLANKS, *next) == NULL) {
            return fail_in_text(cells, next, "this is not base64");
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[size++] = (uint8_t)(bits >> bit_count);
        }
    }
    return size;
}

/* Each of these unpacks into the ids' own memory, and returns how many bytes that gave. */

static int unpack_plain(const Cells *cells, const uint8_t *bytes, int size) {
    if (size > cells->room * ID_BYTES) {
        return TOO_MANY;
    }
    memcpy(cells->ids, bytes, (size_t)size);
    return size;
}

static int unpack_zlib(const Cells *cells, const uint8_t *bytes, int size) {
    z_stream stream = {.next_in = bytes,
                       .avail_in = (uInt)size,
                       .next_out = (Bytef *)cells->ids,
                       .avail_out = (uInt)(cells->room * ID_BYTES)};
    inflateInit2(&stream, ZLIB_OR_GZIP);
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_BUF_ERROR && stream.avail_in > 0) {
        return TOO_MANY;
    }
    return status == Z_STREAM_END ? (int)stream.total_out : FAULTY;
}

static int unpack_zstd(const Cells *cells, const uint8_t *bytes, int size) {
    const size_t result =
        ZSTD_decompress(cells->ids, (size_t)cells->room * ID_BYTES, bytes, (size_t)size);
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) {
        return TOO_MANY;
    }
    return ZSTD_isError(result) ? FAULTY : (int)result;
}

static int unpack(const Cells *cells, const Element *data, const uint8_t *bytes, int size) {
    static const struct {
        const char *name;
        int (*unpack)(const Cells *cells, const uint8_t *bytes, int size);
    } METHODS[] = {
        {"", unpack_plain}, {"zlib", unpack_zlib}, {"gzip", unpack_zlib}, {"zstd", unpack_zstd}};
    const char *method = element_attribute(data, "compression");
    for (int i = 0; i < COUNT_OF(METHODS); i++) {
        if (strcmp(method, METHODS[i].name) != 0) {
            continue;
        }
        const int unpacked = METHODS[i].unpack(cells, bytes, size);
        if (unpacked == FAULTY) {
            diagnostics_error(cells->import->diagnostics, cells->holder->source,
                              "this %s data is damaged; save the map again from Tiled", method);
        }
        return unpacked;
    }
    diagnostics_error(cells->import->diagnostics, data->source,
                      "unknown compression '%s'; use zlib, gzip, zstd or none", method);
    return FAULTY;
}

static int read_base64(const Cells *cells, const Element *data) {
    uint8_t *bytes = memory_alloc(strlen(cells->holder->text), 1);
    int size = decode_base64(cells, bytes);
    size = size != FAULTY ? unpack(cells, data, bytes, size) : FAULTY;
    free(bytes);
    if (size == FAULTY || size == TOO_MANY) {
        return size;
    }
    for (int i = 0; i < size / ID_BYTES; i++) {
        const uint8_t *id = (const uint8_t *)&cells->ids[i];
        cells->ids[i] = id[0] | (TileId)id[1] << 8 | (TileId)id[2] << 16 | (TileId)id[3] << 24;
    }
    return size / ID_BYTES;
}

static int read_encoded(const Cells *cells, const Element *data) {
    const char *encoding = element_attribute(data, "encoding");
    if (encoding[0] == '\0') {
        return read_elements(cells);
    }
    if (strcmp(encoding, "csv") == 0) {
        return read_csv(cells);
    }
    if (strcmp(encoding, "base64") == 0) {
        return read_base64(cells, data);
    }
    diagnostics_error(cells->import->diagnostics, data->source,
                      "unknown encoding '%s'; use csv, base64 or none", encoding);
    return FAULTY;
}

bool cells_read(const Import *import, const Element *data, const Element *holder, TileId *ids,
                int count) {
    const int found = read_encoded(&(Cells){import, holder, ids, count}, data);
    if (found == TOO_MANY) {
        diagnostics_error(import->diagnostics, holder->source,
                          "this holds more than the %d tiles that its width and height allow",
                          count);
    } else if (found != FAULTY && found < count) {
        diagnostics_error(import->diagnostics, holder->source,
                          "this holds %d tiles, but its width and height need %d", found, count);
    }
    for (int i = 0; i < count && found == count; i++) {
        ids[i] &= MAX_TILE_ID;
    }
    return found == count;
}
