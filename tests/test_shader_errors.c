// gl_program's error messages, from the real OpenGL driver.
#include <string.h>

#include "app/window.h"
#include "gfx/gl.h"
#include "support.h"

static const char VALID_VERTEX[] = "void main() { gl_Position = vec4(0); }";
static const char VALID_FRAGMENT[] = "out vec4 color; void main() { color = vec4(1); }";
static const char INVALID_SOURCE[] =
    "void main() {\n float x = first_undeclared;\n x = second_undeclared;\n}";

// Returns the error from building a program, which is empty if it was built.
static Error build_program(const char *vertex, const char *fragment) {
    Window window;
    Gl gl;
    Error error = {};
    expect(window_open(&window, (WindowConfig){160, 160, .is_hidden = true}, &error) && gl_load(&gl, &error),
           "%s", error.text);
    const GLuint program = gl_program(&gl, "", vertex, fragment, &error);
    window_close(&window);
    assert_int_equal(program == 0, error.text[0] != '\0');
    return error;
}

static void expect_message(const Error *error, const char *step, const char *identifier) {
    expect(strstr(error->text, step) && strstr(error->text, identifier) && !strchr(error->text, '\n'),
           "expected one line with '%s' and '%s': %s", step, identifier, error->text);
}

TEST(valid_shaders_give_no_error) {
    assert_string_equal(build_program(VALID_VERTEX, VALID_FRAGMENT).text, "");
}

TEST(a_compile_error_names_the_stage_and_includes_the_log) {
    const Error vertex_error = build_program(INVALID_SOURCE, VALID_FRAGMENT);
    expect_message(&vertex_error, "compile the vertex shader", "first_undeclared");
    const Error fragment_error = build_program(VALID_VERTEX, INVALID_SOURCE);
    expect_message(&fragment_error, "compile the fragment shader", "second_undeclared");
}

TEST(a_link_error_includes_the_log) {
    const Error error =
        build_program("void undefined_function(); void main() { undefined_function(); }", VALID_FRAGMENT);
    expect_message(&error, "link the shader program", "undefined_function");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(valid_shaders_give_no_error),
        cmocka_unit_test(a_compile_error_names_the_stage_and_includes_the_log),
        cmocka_unit_test(a_link_error_includes_the_log),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
