#include "reports/html/assets.h"
#include "reports/html/sections.h"
#include "reports/text/draft.h"

#include <inttypes.h>

static void print_heading(ttt_page *page)
{
    const ttt_dossier *dossier = page->dossier;
    const char *title = dossier->results ? "Which strategy is better?" : "Can it be beaten?";
    ttt_print(page->out,
              "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
              "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
              "<title>Tic-tac-toe: %s</title>\n<style>\n%s</style>\n</head>\n<body>\n<main>\n"
              "<h1>%s</h1>\n<p class=\"subtitle\">Tic-tac-toe",
              title, ttt_asset("report.css"), title);
    if (dossier->rules)
        ttt_print(page->out, " on %s", ttt_rules_phrase(dossier->rules).text);
    ttt_print(page->out, " · %s",
              ttt_counted_phrase((uint64_t)ttt_page_entrants(page), "player").text);
    if (dossier->results)
        ttt_print(page->out, " · %s", ttt_counted_phrase(dossier->results->games, "game").text);
    if (dossier->plan)
        ttt_print(page->out, " · seed %" PRIu64, dossier->plan->seed);
    ttt_print(page->out, "</p>\n");
}

static void print_page(ttt_page *page)
{
    const ttt_dossier *dossier = page->dossier;
    print_heading(page);
    ttt_section_findings(page);
    if (dossier->results && dossier->results->games > 0) {
        ttt_section_ranking(page);
        ttt_section_seats(page);
        ttt_section_convergence(page);
        ttt_section_habits(page);
        ttt_section_costs(page);
        ttt_section_learning(page);
    }
    ttt_section_cards(page);
    ttt_print(page->out, "</main>\n</body>\n</html>\n");
}

ttt_status ttt_report_write(const ttt_dossier *dossier, const char *path, ttt_error *chart_trouble,
                            ttt_error *error)
{
    ttt_draft draft;
    *chart_trouble->message = '\0';
    ttt_status status = ttt_draft_open(&draft, error);
    if (status == TTT_OK) {
        print_page(&(ttt_page){&draft.out, dossier, chart_trouble});
        status = ttt_draft_save(&draft, path, error);
    }
    ttt_draft_close(&draft);
    return status;
}
