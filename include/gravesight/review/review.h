/* Finds what loads, but is hardly what its designer meant. Every finding is a warning.
 * docs/check.md lists them. */
#ifndef GRAVESIGHT_REVIEW_REVIEW_H
#define GRAVESIGHT_REVIEW_REVIEW_H

#include "gravesight/base/files.h"
#include "gravesight/content/content.h"

/* Packages that can never run. */
void review_packages(const Content *content, Diagnostics *diagnostics);
/* Abilities that a profile needs and none of its units has. */
void review_abilities(const Content *content, Diagnostics *diagnostics);
/* Where units stand, and whether goals can be met. */
void review_battles(const Content *content, Diagnostics *diagnostics);
/* Sites that no road leads to. */
void review_wars(const Content *content, Diagnostics *diagnostics);
/* Art and sounds that are missing or will not draw. `folders` are as for asset_folders. */
void review_assets(const Content *content, const Paths *folders, Diagnostics *diagnostics);
/* Files in a layer that are meant as data and have the wrong ending. */
void review_endings(const char *layer, Diagnostics *diagnostics);

#endif
