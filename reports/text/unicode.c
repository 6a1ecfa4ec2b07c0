#include "reports/text/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { EMOJI_STYLE = 0xfe0f, BROKEN = -1 };

/* Reads one code point and gives its length. A byte of broken UTF-8 is read as BROKEN. */
static size_t decode(const char *text, utf8proc_int32_t *code)
{
    utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), code);
    if (length > 0)
        return (size_t)length;
    *code = BROKEN;
    return 1;
}

size_t ttt_character_length(const char *text)
{
    if (!*text)
        return 0;
    utf8proc_int32_t previous, next, state = 0;
    size_t length = decode(text, &previous);
    while (text[length] && previous != BROKEN) {
        size_t more = decode(text + length, &next);
        if (next == BROKEN || utf8proc_grapheme_break_stateful(previous, next, &state))
            break;
        length += more;
        previous = next;
    }
    return length;
}

static bool makes_an_emoji(utf8proc_int32_t code)
{
    bool flag_letter = code >= 0x1f1e6 && code <= 0x1f1ff;
    return code == EMOJI_STYLE || flag_letter;
}

/* Adding up the code points' widths is wrong for emoji: ❤️ would be 1 and 👍🏽 4, yet both
 * take 2. */
static int character_width(const char *text, size_t length)
{
    int width = 0;
    for (size_t at = 0; at < length;) {
        utf8proc_int32_t code;
        at += decode(text + at, &code);
        int own = code == BROKEN ? 1 : makes_an_emoji(code) ? 2 : utf8proc_charwidth(code);
        width = own > width ? own : width;
    }
    return width;
}

int ttt_text_width(const char *text)
{
    int width = 0;
    for (size_t length; *text; text += length) {
        length = ttt_character_length(text);
        width += character_width(text, length);
    }
    return width;
}

static bool is_control(utf8proc_int32_t code)
{
    bool changes_direction =
        (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    bool breaks_line = code == 0x2028 || code == 0x2029;
    return changes_direction || breaks_line || utf8proc_category(code) == UTF8PROC_CATEGORY_CC;
}

char *ttt_text_clean(char *text, bool keep_newlines)
{
    char *out = text;
    for (const char *in = text; *in;) {
        utf8proc_int32_t code;
        size_t length = decode(in, &code);
        if (code == '\t' || (code == '\n' && !keep_newlines)) {
            *out++ = ' ';
        } else if (code == BROKEN || (is_control(code) && code != '\n')) {
            *out++ = '?';
        } else {
            memmove(out, in, length);
            out += length;
        }
        in += length;
    }
    *out = '\0';
    return text;
}

bool ttt_text_is_visible(const char *text)
{
    while (*text) {
        utf8proc_int32_t code;
        text += decode(text, &code);
        if (code != BROKEN && !is_control(code) && utf8proc_charwidth(code) > 0 &&
            utf8proc_category(code) != UTF8PROC_CATEGORY_ZS)
            return true;
    }
    return false;
}

bool ttt_text_looks_same(const char *a, const char *b)
{
    char *plain_a = (char *)utf8proc_NFC((const utf8proc_uint8_t *)a);
    char *plain_b = (char *)utf8proc_NFC((const utf8proc_uint8_t *)b);
    bool same = plain_a && plain_b ? strcmp(plain_a, plain_b) == 0 : strcmp(a, b) == 0;
    free(plain_a);
    free(plain_b);
    return same;
}
