#include "store/bytes.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

void bytes_free(Bytes *bytes) {
    free(bytes->data);
    *bytes = (Bytes){0};
}

void bytes_add(Bytes *bytes, const void *data, size_t size) {
    MEMORY_RESERVE(bytes->data, bytes->capacity, bytes->count + (int)size);
    if (size) memcpy(bytes->data + bytes->count, data, size);
    bytes->count += (int)size;
}

void bytes_add_number(Bytes *bytes, uint64_t number) {
    uint8_t encoded[10];
    size_t size = 0;
    for (; number >= 0x80; number >>= 7) encoded[size++] = (uint8_t)(number | 0x80);
    encoded[size++] = (uint8_t)number;
    bytes_add(bytes, encoded, size);
}

void bytes_add_section(Bytes *bytes, const void *data, size_t size) {
    bytes_add_number(bytes, size);
    bytes_add(bytes, data, size);
}

Cursor bytes_cursor(const Bytes *bytes, int offset) {
    return bytes->data ? (Cursor){bytes->data + offset, bytes->data + bytes->count, false} : (Cursor){0};
}

uint64_t cursor_number(Cursor *cursor) {
    uint64_t number = 0;
    for (int shift = 0; shift < 64 && cursor->at != cursor->end; shift += 7) {
        const uint8_t byte = *cursor->at++;
        number |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) return number;
    }
    cursor->overrun = true;
    return 0;
}

Bytes cursor_section(Cursor *cursor) {
    Bytes section = {0};
    const uint64_t size = cursor_number(cursor);
    cursor->overrun |= size > (uint64_t)(cursor->end - cursor->at);
    if (cursor->overrun) return section;
    bytes_add(&section, cursor->at, size);
    cursor->at += size;
    return section;
}
