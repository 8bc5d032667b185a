#include "cli/progress.h"

#include "gravesight/base/platform.h"

static const char FULL[] = "########################################";
enum { WIDTH = sizeof FULL - 1, FIGURE_WIDTH = sizeof "[] 100.0%" - 1 };

static void draw(const Progress *progress) {
    fprintf(stderr, "\r[%-*.*s] %5.1f%%", WIDTH, progress->drawn * WIDTH / 1000, FULL,
            progress->drawn / 10.0);
}

Progress progress_start(double total, bool prints_meanwhile) {
    const Progress progress = {.is_shown = platform_is_terminal(stderr) &&
                                           !(prints_meanwhile && platform_is_terminal(stdout)),
                               .total = total};
    if (progress.is_shown) {
        draw(&progress);
    }
    return progress;
}

void progress_step(Progress *progress) {
    progress->done++;
    const int thousandths = (int)(progress->done * 1000 / progress->total);
    if (progress->is_shown && thousandths != progress->drawn) {
        progress->drawn = thousandths;
        draw(progress);
    }
}

void progress_end(const Progress *progress) {
    if (progress->is_shown) {
        fprintf(stderr, "\r%*s\r", WIDTH + FIGURE_WIDTH, "");
    }
}
