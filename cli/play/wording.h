/* The sentences that both faces say. */
#ifndef TTT_CLI_PLAY_WORDING_H
#define TTT_CLI_PLAY_WORDING_H

#include "cli/play/sitting.h"
#include "engine/solver/review.h"

typedef struct sentence {
    char text[TTT_MESSAGE_SIZE + 2 * TTT_NAME_SIZE]; /* room for a bot's excuse */
} sentence;

sentence sentence_of(const char *format, ...) TTT_PRINTF(1);

sentence wording_goal(const sitting *play);
sentence wording_series_goal(const sitting *play);
sentence wording_name_taken(const sitting *play, int side);
sentence wording_hint(const sitting *play, ttt_cells best);
sentence wording_undo(const sitting *play);
sentence wording_forfeit(const sitting *play, const char *reason);
sentence wording_turning_point(const sitting *play, ttt_turning_point point);
sentence wording_result(const sitting *play, int winner);
sentence wording_score(const sitting *play);

/* These two are empty when they do not apply. */
sentence wording_misere_loss(const sitting *play, int winner);
sentence wording_series_result(const sitting *play);

#endif
