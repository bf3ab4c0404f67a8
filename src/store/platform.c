#include "store/platform.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool platform_sync(FILE *file) { return fflush(file) == 0 && fsync(fileno(file)) == 0; }

void platform_sync_directory(const char *path) {
    const int descriptor = open(path, O_RDONLY | O_DIRECTORY);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

bool platform_is_directory(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool platform_is_writable(const char *path) { return access(path, W_OK) == 0; }

bool platform_make_folder(const char *path) { return mkdir(path, 0777) == 0 || errno == EEXIST; }

Path platform_absolute(const char *path) {
    Path absolute;
    char *resolved = realpath(path, NULL);
    snprintf(absolute.text, sizeof absolute.text, "%s", resolved ? resolved : path);
    free(resolved);
    return absolute;
}

FILE *platform_open_file(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return NULL;
    if (S_ISREG(status.st_mode)) return fopen(path, "rb");
    errno = S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
    return NULL;
}

void platform_list(const char *folder, void (*found)(void *context, const char *name), void *context) {
    DIR *listing = opendir(folder);
    if (!listing) return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (entry->d_name[0] != '.') found(context, entry->d_name);
    closedir(listing);
}

FILE *platform_lock(const char *path) {
    FILE *file = fopen(path, "ab");
    if (!file || flock(fileno(file), LOCK_EX) == 0) return file;
    fclose(file);
    return NULL;
}

bool platform_try_lock(FILE *file) { return flock(fileno(file), LOCK_EX | LOCK_NB) == 0; }

void platform_unset_if_empty(const char *variable) {
    const char *value = getenv(variable);
    if (value && !*value) unsetenv(variable);
}

time_t platform_get_modification_time(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtime : 0;
}

long platform_process_id(void) { return getpid(); }

long long platform_file_stamp(const char *path) {
    struct stat status;
    return stat(path, &status) == 0
               ? status.st_mtim.tv_sec * 1000LL + status.st_mtim.tv_nsec / 1000000 + status.st_size
               : 0;
}
