#include "reports/text/output.h"

#include "reports/text/unicode.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

char *ttt_format_clean(bool keep_newlines, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    char *text = length < 0 ? NULL : malloc((size_t)length + 1);
    if (!text)
        return NULL;
    vsnprintf(text, (size_t)length + 1, format, arguments);
    return ttt_text_clean(text, keep_newlines);
}

static void note_failed_write(ttt_output *out)
{
    if (out->write_errno == 0)
        out->write_errno = errno ? errno : EIO;
}

void ttt_write(ttt_output *out, const char *bytes, size_t count)
{
    if (fwrite(bytes, 1, count, out->file) != count)
        note_failed_write(out);
}

static void print_in_style(ttt_output *out, ttt_style style, const char *format, va_list arguments)
{
    /* Blue and orange stay apart for colour-blind readers. */
    static const char *const codes[] = {"", "1", "2", "1;94", "1;33"};
    char *text = ttt_format_clean(true, format, arguments);
    if (!text)
        out->out_of_memory = true;
    else if (!out->color || style == TTT_PLAIN)
        ttt_write(out, text, strlen(text));
    else if (fprintf(out->file, "\033[%sm%s\033[0m", codes[style], text) < 0)
        note_failed_write(out);
    free(text);
}

void ttt_print(ttt_output *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_in_style(out, TTT_PLAIN, format, arguments);
    va_end(arguments);
}

void ttt_print_styled(ttt_output *out, ttt_style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_in_style(out, style, format, arguments);
    va_end(arguments);
}

void ttt_print_wrapped(ttt_output *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = ttt_format_clean(false, format, arguments);
    va_end(arguments);
    out->out_of_memory |= !text;

    int column = 0;
    for (char *word = text, *rest; word; word = rest) {
        rest = strchr(word, ' ');
        if (rest)
            *rest++ = '\0';
        int width = ttt_text_width(word);
        if (column > 0) {
            bool fits = column + 1 + width <= out->width;
            ttt_write(out, fits ? " " : "\n", 1);
            column = fits ? column + 1 : 0;
        }
        ttt_write(out, word, strlen(word));
        column += width;
    }
    ttt_write(out, "\n", 1);
    free(text);
}

void ttt_output_flush(ttt_output *out)
{
    if (fflush(out->file) != 0 || ferror(out->file))
        note_failed_write(out);
}

ttt_status ttt_output_finish(ttt_output *out, ttt_error *error)
{
    ttt_output_flush(out);
    if (out->out_of_memory || out->write_errno == ENOMEM)
        return ttt_out_of_memory(error);
    if (out->write_errno != 0)
        return TTT_FAIL(error, TTT_FAILED, "the output could not be written: %s",
                        strerror(out->write_errno));
    return TTT_OK;
}
