// Whole files: read within a limit, and written so that a crash leaves the old one or the new one.
// Errors name the file.
#pragma once

#include "core/text.h"
#include "store/bytes.h"
#include "store/platform.h"

enum { MEBIBYTE = 1 << 20 };

Path path_of(const char *format, ...) PRINTF_LIKE(1);

// The last part of `path`, and the rest of it with a final separator.
const char *path_get_name(const char *path);
Path path_get_directory(const char *path);

// The last part of a path, without its extension.
Line path_stem(const char *path);

bool path_has_extension(const char *path, const char *extension);

bool file_exists(const char *path);
bool file_read(const char *path, int limit_mib, Bytes *bytes, Error *error);
bool file_write(const char *path, const void *data, size_t size, Error *error);

// Fails as file_write would on opening `path`, and changes nothing.
bool file_check_writable(const char *path, Error *error);

// Removes the temporary files that killed processes left while writing `path`, or while writing any file
// in it if `path` ends in a separator.
void file_remove_stale_parts(const char *path);
