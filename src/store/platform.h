// The little that needs more than C and SDL give. This is the only file to port to another system.
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <time.h>

typedef struct {
    char text[4096];
} Path;

// Each of these sets errno when it fails.

// Returns once what was written is on the disk.
bool platform_sync(FILE *file);

// Makes the directory's entries durable, where its file system can.
void platform_sync_directory(const char *path);

bool platform_is_directory(const char *path);
bool platform_is_writable(const char *path);
bool platform_make_folder(const char *path);

// The path with its links resolved, or the path itself if there is nothing there.
Path platform_absolute(const char *path);

// Opens an ordinary file. A folder, a pipe or a device is refused without waiting.
FILE *platform_open_file(const char *path);

// Calls `found` for each name in a folder, in no order. A missing folder is empty.
void platform_list(const char *folder, void (*found)(void *context, const char *name), void *context);

// Waits until no other process holds the lock. Closing the file releases it.
FILE *platform_lock(const char *path);

// Takes the same kind of lock on an open file. False if it is held through another FILE.
bool platform_try_lock(FILE *file);

// Removes an environment variable whose value is "".
void platform_unset_if_empty(const char *variable);

// 0 if there is no file.
time_t platform_get_modification_time(const char *path);

long platform_process_id(void);

// A number that changes when the file is saved; 0 if it is not there.
long long platform_file_stamp(const char *path);
