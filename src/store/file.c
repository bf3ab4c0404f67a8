#include "store/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

Path path_of(const char *format, ...) {
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

const char *path_get_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

Path path_get_directory(const char *path) {
    const int length = (int)(path_get_name(path) - path);
    return length ? path_of("%.*s", length, path) : path_of("./");
}

Line path_stem(const char *path) {
    Line stem = line_of("%s", path_get_name(path));
    char *dot = strrchr(stem.text, '.');
    if (dot) *dot = '\0';
    return stem;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && same_name(dot, extension);
}

bool file_exists(const char *path) {
    FILE *file = platform_open_file(path);
    if (file) fclose(file);
    return file || errno != ENOENT;
}

bool file_read(const char *path, int limit_mib, Bytes *bytes, Error *error) {
    *bytes = (Bytes){0};
    FILE *file = platform_open_file(path);
    if (!file) return fail(error, "%s: %s", path, errno == EINVAL ? "not an ordinary file" : strerror(errno));
    char chunk[1 << 16];
    for (size_t size; bytes->count <= limit_mib * MEBIBYTE && (size = fread(chunk, 1, sizeof chunk, file));)
        bytes_add(bytes, chunk, size);
    const int cause = ferror(file) ? errno : 0;
    fclose(file);
    if (!cause && bytes->count <= limit_mib * MEBIBYTE) return true;
    bytes_free(bytes);
    return cause ? fail(error, "%s: %s", path, strerror(cause))
                 : fail(error, "%s: larger than the limit of %d MiB", path, limit_mib);
}

typedef struct {
    FILE *file; // locked until it is closed, which tells it from a stale one
    Path path, target;
} PartialFile;

// `partial->file` is nullptr on failure.
static void open_partial_file(PartialFile *partial, const char *path, Error *error) {
    *partial = (PartialFile){.target = platform_absolute(path)};
    partial->path = path_of("%s.%ld.part", partial->target.text, platform_process_id());
    FILE *existing = platform_open_file(partial->target.text);
    const bool can_replace = existing ? platform_is_writable(partial->target.text) : errno == ENOENT && *path;
    if (can_replace) partial->file = fopen(partial->path.text, "wb");
    if (partial->file)
        platform_try_lock(partial->file);
    else
        fail(error, "cannot write %s: %s", path, errno == EINVAL ? "not an ordinary file" : strerror(errno));
    if (existing) fclose(existing);
}

bool file_write(const char *path, const void *data, size_t size, Error *error) {
    PartialFile partial;
    open_partial_file(&partial, path, error);
    if (!partial.file) return false;
    const bool written = fwrite(data, 1, size, partial.file) == size && platform_sync(partial.file) &&
                         rename(partial.path.text, partial.target.text) == 0;
    if (written) {
        platform_sync_directory(path_get_directory(partial.target.text).text);
    } else {
        fail(error, "cannot write %s: %s", path, strerror(errno));
        remove(partial.path.text);
    }
    fclose(partial.file);
    return written;
}

bool file_check_writable(const char *path, Error *error) {
    PartialFile partial;
    open_partial_file(&partial, path, error);
    if (!partial.file) return false;
    remove(partial.path.text);
    fclose(partial.file);
    return true;
}

typedef struct {
    Path directory;
    const char *target_name;
} PartialFileSearch;

// `name` is a partial file's if it has the form TARGET.PID.part.
static void remove_if_stale(void *context, const char *name) {
    const PartialFileSearch *search = context;
    const Line stem = path_stem(name);
    const char *process_id = strrchr(stem.text, '.');
    if (!path_has_extension(name, ".part") || !process_id || !process_id[1] ||
        process_id[1 + strspn(process_id + 1, "0123456789")])
        return;
    if (*search->target_name && strcmp(path_stem(stem.text).text, search->target_name) != 0) return;
    const Path path = path_of("%s%s", search->directory.text, name);
    FILE *file = platform_open_file(path.text);
    if (!file) return;
    if (platform_try_lock(file)) remove(path.text);
    fclose(file);
}

void file_remove_stale_parts(const char *path) {
    PartialFileSearch search = {path_get_directory(path), path_get_name(path)};
    platform_list(search.directory.text, remove_if_stale, &search);
}
