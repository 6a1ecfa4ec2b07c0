#include "engine/solver/solver.h"

#include "engine/solver/misere.h"
#include "engine/solver/proof.h"

#include <stdlib.h>

enum { NODES_WORTH_THREADS = 2000 };

struct ttt_solver {
    ttt_solver_party party;
    const ttt_question *question;
    _Atomic ttt_fate answer;
};

ttt_solver *ttt_solver_create(const ttt_rules *rules, const ttt_solver_setup *setup)
{
    ttt_solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return NULL;
    solver->party.setup = *setup;
    ttt_symmetries_init(&solver->party.symmetries, rules);
    solver->party.proofs = ttt_proof_table_create(
        setup->most_bytes ? setup->most_bytes : (size_t)TTT_USUAL_SOLVER_MEGABYTES << 20);
    if (solver->party.proofs)
        return solver;
    free(solver);
    return NULL;
}

void ttt_solver_destroy(ttt_solver *solver)
{
    if (solver)
        ttt_proof_table_destroy(solver->party.proofs);
    free(solver);
}

static ttt_fate search(ttt_searcher *searcher, const ttt_question *question)
{
    const ttt_board *board = &question->board;
    ttt_outcome outcome = ttt_board_outcome(board);
    if (outcome != TTT_UNFINISHED) {
        ttt_seat mover = ttt_board_mover(board);
        ttt_seat attacker = question->mover_attacks ? mover : ttt_other_seat(mover);
        return outcome == ttt_win_for(attacker) ? TTT_ATTACK_WINS : TTT_DEFENCE_HOLDS;
    }
    if (board->rules->misere)
        return ttt_misere_search(searcher, question);

    bool attacks = question->mover_attacks;
    bool has_deadline = question->plies < ttt_cells_count(ttt_board_empty_cells(board));
    ttt_duel duel;
    ttt_duel_start(&duel, board->rules, attacks ? board->mine : board->theirs,
                   attacks ? board->theirs : board->mine,
                   has_deadline ? (question->plies + attacks) / 2 : TTT_NO_HURRY);
    return (attacks ? ttt_prove_attack : ttt_prove_defence)(searcher, &duel).fate;
}

static void work(void *context, int worker)
{
    ttt_solver *solver = context;
    ttt_searcher searcher = {&solver->party, .is_leader = worker == 0};
    ttt_fate fate = search(&searcher, solver->question);
    if (fate != TTT_UNDECIDED)
        solver->answer = fate;
    solver->party.called_off = true;
    ttt_searcher_report(&searcher);
}

static void search_for(ttt_solver *solver, uint64_t nodes, int jobs)
{
    ttt_solver_party *party = &solver->party;
    ttt_proof_table_make_room(party->proofs, 2 * party->stores);
    party->size = party->setup.run_workers && jobs > 1 ? jobs : 1;
    party->node_limit = party->nodes + nodes;
    party->called_off = false;
    if (party->size > 1)
        party->setup.run_workers(party->size, work, solver);
    else
        work(solver, 0);
}

ttt_fate ttt_solver_ask(ttt_solver *solver, const ttt_question *question, uint64_t nodes)
{
    solver->question = question;
    solver->answer = TTT_UNDECIDED;
    /* The table can only grow between searches, so a long one is made of ever longer spells. */
    uint64_t start = solver->party.nodes, spent = 0;
    while (solver->answer == TTT_UNDECIDED && !solver->party.stopped && spent < nodes) {
        uint64_t spell = spent > 0 ? spent + solver->party.nodes / 2 : NODES_WORTH_THREADS;
        search_for(solver, spell < nodes - spent ? spell : nodes - spent,
                   spent > 0 ? solver->party.setup.jobs : 1);
        spent = solver->party.nodes - start;
    }
    return solver->answer;
}

bool ttt_solver_is_stopped(const ttt_solver *solver)
{
    return solver->party.stopped;
}

void ttt_solver_resume(ttt_solver *solver)
{
    solver->party.stopped = false;
}

void ttt_solver_forget(ttt_solver *solver)
{
    ttt_proof_table_forget(solver->party.proofs);
    solver->party.nodes = solver->party.stores = 0;
}

uint64_t ttt_solver_nodes(const ttt_solver *solver)
{
    return solver->party.nodes;
}

size_t ttt_solver_bytes(const ttt_solver *solver)
{
    return ttt_proof_table_bytes(solver->party.proofs);
}

const ttt_symmetries *ttt_solver_symmetries(const ttt_solver *solver)
{
    return &solver->party.symmetries;
}
