// Linked into every program of a sanitizer build.

// NOLINTBEGIN(bugprone-reserved-identifier)
int dlclose(void *library);
const char *__lsan_default_suppressions(void);
const char *__lsan_default_options(void);

// Libraries stay loaded, so that what a graphics driver still holds at exit is not taken for a leak.
int dlclose(void *library) { return 0; }

const char *__lsan_default_suppressions(void) { return "leak:libdbus-1.so\n"; }
const char *__lsan_default_options(void) { return "print_suppressions=0"; }
// NOLINTEND(bugprone-reserved-identifier)
