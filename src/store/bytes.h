// A growing run of bytes, and variable-length integers in it. A zeroed Bytes is empty.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t *data;
    int count, capacity;
} Bytes;

// Reading past the end gives zeros and sets `overrun`, so a caller checks once, afterwards.
typedef struct {
    const uint8_t *at, *end;
    bool overrun;
} Cursor;

void bytes_free(Bytes *bytes);
void bytes_add(Bytes *bytes, const void *data, size_t size);

// Seven bits to a byte, low bits first (LEB128).
void bytes_add_number(Bytes *bytes, uint64_t number);

// A size, then that many bytes.
void bytes_add_section(Bytes *bytes, const void *data, size_t size);

Cursor bytes_cursor(const Bytes *bytes, int offset);
uint64_t cursor_number(Cursor *cursor);
Bytes cursor_section(Cursor *cursor);
