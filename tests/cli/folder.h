/* A temporary folder for one test to work in, and the files in it. */
#ifndef TTT_TESTS_CLI_FOLDER_H
#define TTT_TESTS_CLI_FOLDER_H

#include <stddef.h>

/* For a suite's .init and .fini. */
void enter_folder(void);
void remove_folder(void);

const char *folder_path(void);

void write_bytes(const char *path, const char *bytes, size_t size);
void write_file(const char *path, const char *text);

/* How many files the folder shows. */
int files_here(void);

#endif
