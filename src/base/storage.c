#include "gravesight/base/storage.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "gravesight/base/files.h"

bool storage_path(const char *name, Text *path) {
    static const struct {
        const char *variable;
        const char *below;
    } HOMES[] = {{"XDG_DATA_HOME", ""}, {"HOME", "/.local/share"}};
    for (int i = 0; i < COUNT_OF(HOMES); i++) {
        const char *home = getenv(HOMES[i].variable);
        /* A relative path would follow the working folder, so XDG says to ignore it. */
        if (home != NULL && home[0] == '/') {
            text_set(path, "%s%s/gravesight/%s", home, HOMES[i].below, name);
            return true;
        }
    }
    return false;
}

/* Makes and opens the folder that holds `path`. Like the steps below, it fails with errno set. */
static int open_folder_of(const char *path) {
    Text copy = {0};
    text_set(&copy, "./%s", path);
    char *folders = copy.items + (path[0] == '/' ? strlen("./") : 0);
    int failure = 0;
    for (char *slash = strchr(folders + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(folders, S_IRWXU) != 0 && errno != EEXIST && failure == 0) {
            failure = errno;
        }
        *slash = '/';
    }
    const int folder = open(dirname(folders), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    failure = failure != 0 ? failure : errno;
    text_free(&copy);
    errno = failure;
    return folder;
}

static bool write_to_disk(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return false;
    }
    const bool is_written =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0;
    const int failure = errno;
    const bool is_closed = fclose(file) == 0;
    errno = is_written ? errno : failure;
    return is_written && is_closed;
}

/* A link leaves no moment at which `path` is missing. FAT has none, and makes do with a move. */
static bool keep_previous(const char *path, const char *previous) {
    if (previous == NULL || !file_exists(path)) {
        return true;
    }
    unlink(previous);
    return link(path, previous) == 0 || rename(path, previous) == 0;
}

/* Some file systems cannot sync a folder, and say so with EINVAL. */
static bool sync_folder(int folder) {
    return fsync(folder) == 0 || errno == EINVAL;
}

bool storage_write(const char *path, const void *bytes, size_t size, const char *previous,
                   Text *reason) {
    /* With one name for every draft, a crash leaves no heap of them. The lock keeps two running
     * games from writing it at once. */
    Text draft = {0};
    text_set(&draft, "%s.draft", path);
    const int folder = open_folder_of(path);
    if (folder >= 0) {
        flock(folder, LOCK_EX);
    }
    const bool is_done = folder >= 0 && write_to_disk(draft.items, bytes, size) &&
                         keep_previous(path, previous) && rename(draft.items, path) == 0 &&
                         sync_folder(folder);
    if (!is_done) {
        text_set(reason, "cannot write %s: %s", path, strerror(errno));
        unlink(draft.items);
    }
    if (folder >= 0) {
        close(folder);
    }
    text_free(&draft);
    return is_done;
}
