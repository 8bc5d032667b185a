#ifndef GRAVESIGHT_CONTENT_GENERATOR_CONNECT_H
#define GRAVESIGHT_CONTENT_GENERATOR_CONNECT_H

#include "content/generator/draft.h"

/* Lays paths until the mages can walk unharmed from their camp to every tile that suits them. */
void connect_draft(Draft *draft);

#endif
