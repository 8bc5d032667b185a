/* The parts of an SVG file that SDL_image leaves out or gets wrong without a word. */
#ifndef GRAVESIGHT_REVIEW_SVG_H
#define GRAVESIGHT_REVIEW_SVG_H

#include "gravesight/base/diagnostics.h"

void review_svg(const char *path, Diagnostics *diagnostics);

#endif
