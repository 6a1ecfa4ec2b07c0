#include "arena/record/digest.h"

#include "players/outside/bot.h"
#include "players/outside/folder.h"

#include <stdio.h>
#include <sys/stat.h>

enum { DEEPEST_FOLDER = 4 };

/* Records keep digests, so this must stay as it is: Fowler, Noll and Vo's FNV-1a step. */
static uint64_t mix(uint64_t digest, int byte)
{
    return (digest ^ (unsigned char)byte) * UINT64_C(0x100000001b3);
}

uint64_t ttt_digest_text(uint64_t digest, const char *text)
{
    while (*text)
        digest = mix(digest, *text++);
    return mix(digest, '\n');
}

uint64_t ttt_digest_file(const char *path)
{
    uint64_t digest = 1;
    struct stat info;
    FILE *file = stat(path, &info) == 0 && S_ISREG(info.st_mode) ? fopen(path, "rb") : NULL;
    if (!file)
        return 0;
    for (int byte = getc_unlocked(file); byte != EOF; byte = getc_unlocked(file))
        digest = mix(digest, byte);
    fclose(file);
    return digest;
}

typedef struct folder_sum {
    uint64_t digest;
    int depth;
} folder_sum;

/* Other files are left out, since a bot may well write a log beside itself. */
static ttt_status add_source(void *context, const char *path, ttt_error *error)
{
    folder_sum *sum = context;
    if (ttt_is_folder(path) && sum->depth < DEEPEST_FOLDER) {
        sum->depth++;
        ttt_folder_visit(path, add_source, sum, error);
        sum->depth--;
    } else if (ttt_is_python_name(path)) {
        sum->digest += ttt_digest_file(path);
    }
    return TTT_OK;
}

uint64_t ttt_digest_player(const ttt_spec *spec)
{
    const ttt_bot *bot = ttt_spec_bot(spec);
    if (!bot || bot->kind == TTT_BOT_COMMAND)
        return ttt_digest_text(1, spec->text);
    if (!ttt_is_folder(bot->path))
        return ttt_digest_file(bot->path);
    folder_sum sum = {0};
    ttt_error unused;
    add_source(&sum, bot->path, &unused);
    return sum.digest;
}
