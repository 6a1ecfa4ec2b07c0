/* The style sheet and the gnuplot scripts in assets/, which the build puts inside the program. */
#ifndef TTT_REPORTS_HTML_ASSETS_H
#define TTT_REPORTS_HTML_ASSETS_H

/* The text of a file there, or "" if there is none of that name. */
const char *ttt_asset(const char *name);

#endif
