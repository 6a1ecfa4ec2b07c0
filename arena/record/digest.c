#include "arena/record/digest.h"

#include "players/outside/bot.h"
#include "players/outside/folder.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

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
    /* Not fopen, which can fail for want of memory. */
    int file = stat(path, &info) == 0 && S_ISREG(info.st_mode) ? open(path, O_RDONLY) : -1;
    if (file < 0)
        return 0;
    char block[4096];
    for (ssize_t got; (got = read(file, block, sizeof block)) > 0;)
        for (ssize_t i = 0; i < got; i++)
            digest = mix(digest, block[i]);
    close(file);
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
        ttt_status status = ttt_folder_visit(path, add_source, sum, error);
        sum->depth--;
        return status == TTT_FAILED ? status : TTT_OK; /* what we may not read, the bot cannot */
    }
    if (ttt_is_python_name(path))
        sum->digest += ttt_digest_file(path);
    return TTT_OK;
}

ttt_status ttt_digest_player(const ttt_spec *spec, uint64_t *digest, ttt_error *error)
{
    const ttt_bot *bot = ttt_spec_bot(spec);
    folder_sum sum = {0};
    ttt_status status = TTT_OK;
    if (!bot || bot->kind == TTT_BOT_COMMAND)
        sum.digest = ttt_digest_text(1, spec->text);
    else if (!ttt_is_folder(bot->path))
        sum.digest = ttt_digest_file(bot->path);
    else
        status = add_source(&sum, bot->path, error);
    *digest = sum.digest;
    return status;
}
