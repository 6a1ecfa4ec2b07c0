/* The words that a tree has both in text and in a drawing. */
#include "reports/tree/report.h"

#include "engine/search/score.h"

ttt_mark ttt_tree_mover(const ttt_named_tree *named, const ttt_board *board)
{
    return ttt_mark_of_seat(ttt_board_mover(board), named->starter);
}

static ttt_phrase ending_phrase(const ttt_named_tree *named, ttt_outcome outcome)
{
    ttt_mark winner = outcome == TTT_FIRST_WINS ? named->starter : ttt_other_mark(named->starter);
    return outcome == TTT_DRAW ? ttt_phrase_of("drawn")
                               : ttt_phrase_of("%s has won", ttt_mark_name(winner));
}

/* Shown from X's side throughout, as textbooks do: X takes the highest, and O the lowest. */
static ttt_phrase score_phrase(const ttt_named_tree *named, const ttt_tree_node *node)
{
    bool x_moves = ttt_tree_mover(named, &node->board) == TTT_X;
    int score = x_moves ? node->score : -node->score;
    const char *bound = node->bound == TTT_EXACTLY                 ? ""
                        : (node->bound == TTT_AT_LEAST) == x_moves ? "≥ "
                                                                   : "≤ ";
    bool cannot_be_bettered = node->score > 0 && ttt_score_is_decisive(score) &&
                              ttt_score_plies(score, &node->board) == 1;
    if (cannot_be_bettered && node->bound == TTT_AT_LEAST)
        bound = "";
    if (ttt_score_is_decisive(score))
        return ttt_phrase_of("%s%s wins in %d", bound, score > 0 ? "X" : "O",
                             ttt_score_plies(score, &node->board));
    if (named->tree->search_reaches_the_end)
        return ttt_phrase_of("%sdraw", bound);
    return ttt_phrase_of("%s%s", bound, ttt_elo_phrase(score, 0).text);
}

ttt_phrase ttt_tree_verdict_phrase(const ttt_named_tree *named, const ttt_tree_node *node)
{
    ttt_outcome outcome = ttt_board_outcome(&node->board);
    if (outcome != TTT_UNFINISHED)
        return ending_phrase(named, outcome);
    if (named->tree->is_search)
        return score_phrase(named, node);
    if (node->forfeits)
        return ttt_phrase_of("fails to move");
    return ttt_phrase_of("%s", node->marked && !node->has_children ? "can lose later" : "");
}

#define NOTE(notes, ...) \
    snprintf((notes)->sentences[(notes)->count++], sizeof(notes)->sentences[0], __VA_ARGS__)

static void explain_search(const ttt_tree *tree, const char *marking, ttt_tree_notes *notes)
{
    NOTE(notes,
         "Values are backed up from below: X takes the highest, and O the lowest. %s the line "
         "chosen.",
         marking);
    NOTE(notes,
         "\"Wins in 3\" counts both players' moves from that board. A quicker win is better.");
    if (!tree->search_reaches_the_end)
        NOTE(notes, "The search stops at depth %d, where a number is a guess from the open lines.",
             tree->search_depth);
    if (tree->prunes)
        NOTE(notes,
             "With ≤ or ≥, alpha-beta knew enough to move on. Moves that it cut were never tried.");
    if (tree->unpruned_nodes == 0)
        NOTE(notes, "With pruning the search looks at %s; without it, too many to count.",
             ttt_counted_phrase(tree->pruned_nodes, "position").text);
    else
        NOTE(notes, "With pruning the search looks at %s; without it, at %s.",
             ttt_counted_phrase(tree->pruned_nodes, "position").text,
             ttt_count_phrase(tree->unpruned_nodes).text);
}

static void explain_strategy(const ttt_tree *tree, const char *marking, ttt_tree_notes *notes)
{
    if (tree->nodes[0].marked)
        NOTE(notes, "%s the lines on which it can be beaten.", marking);
    else if (tree->seen_to_the_end && !tree->sampled)
        NOTE(notes, "No replies beat it from here.");
    else
        NOTE(notes, "No defeat was found%s.", tree->seen_to_the_end ? "" : " this near the start");
    if (tree->sampled)
        NOTE(notes,
             "It may use chance, so it was asked several times, and may have other answers too.");
}

ttt_tree_notes ttt_tree_explain(const ttt_named_tree *named, const char *marking)
{
    ttt_tree_notes notes = {0};
    if (named->tree->is_search)
        explain_search(named->tree, marking, &notes);
    else
        explain_strategy(named->tree, marking, &notes);
    for (int i = 0; i < named->tree->count; i++)
        if (named->tree->nodes[i].twins) {
            NOTE(&notes, "Moves in brackets lead to the same play, turned or mirrored.");
            break;
        }
    return notes;
}
