/* What an audit's findings are called, in every form of the report. */
#ifndef TTT_REPORTS_AUDIT_WORDS_H
#define TTT_REPORTS_AUDIT_WORDS_H

#include "arena/audit/audit.h"

typedef struct ttt_fault_words {
    const char *key;  /* in JSON and CSV */
    const char *name; /* to follow "it" */
    const char *lesson;
} ttt_fault_words;

extern const ttt_fault_words ttt_fault_wording[TTT_FAULT_KINDS];

/* Such as "flawless". It claims no proof unless the audit is certain. */
const char *ttt_audit_verdict(const ttt_audit *audit);

/* The Python shape that was found, and why a bot cannot be run. NULL if there is none. */
const char *ttt_audit_shape(const ttt_audit *audit);
const char *ttt_audit_problem(const ttt_audit *audit);

#endif
