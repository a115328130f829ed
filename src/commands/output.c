#include "output.h"

#include <errno.h>
#include <string.h>
#include <time.h>

static const double FIRST_PROGRESS_SECONDS = 0.3, PROGRESS_SECONDS = 0.1;

static void print_and_free(Buffer *buffer, FILE *stream) {
    fwrite(buffer_text(buffer).start, 1, buffer->size, stream);
    buffer_free(buffer);
}

void messages_print(Buffer *messages) {
    if (messages->size)
        fflush(stdout); /* keeps the two streams in order when they go to one place */
    print_and_free(messages, stderr);
}

void results_print(Buffer *results) {
    print_and_free(results, stdout);
}

void refusal_print(const char *path, Buffer *reason) {
    Buffer message = {0};
    file_error_format(&message, path, reason->bytes);
    messages_print(&message);
    buffer_free(reason);
}

SaveMode output_mode(const Request *request) {
    return request->has[OPT_FORCE] ? SAVE_REPLACE : SAVE_NEW;
}

int output_status(const char *path, int code) {
    if (code == 0)
        return STATUS_FINE;
    Buffer message = {0};
    file_error_format(&message, path,
                      code == EEXIST ? "the file exists; add --force to replace it"
                                     : strerror(code));
    messages_print(&message);
    return STATUS_BAD_INPUT;
}

bool output_check(const Request *request, const char *path) {
    return !path || output_status(path, file_check_save(path, output_mode(request))) == STATUS_FINE;
}

int output_text(const Request *request, Buffer *text) {
    if (!request->output) {
        results_print(text);
        return STATUS_FINE;
    }
    int code = file_save(request->output, buffer_text(text), output_mode(request));
    buffer_free(text);
    return output_status(request->output, code);
}

static double seconds_now(void) {
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

Progress progress_begin(const char *label) {
    return (Progress){label, file_is_terminal(stderr), false,
                      seconds_now() + FIRST_PROGRESS_SECONDS};
}

void progress_show(Progress *progress, double share) {
    if (!progress->enabled || seconds_now() < progress->due)
        return;
    progress->due = seconds_now() + PROGRESS_SECONDS;
    progress->shown = true;
    fprintf(stderr, "\r%s %3d%%", progress->label, (int)(share * 100));
}

void progress_clear(Progress *progress) {
    if (progress->shown)
        fprintf(stderr, "\r%*s\r", (int)(strlen(progress->label) + strlen(" 100%")), "");
    progress->shown = false;
}
