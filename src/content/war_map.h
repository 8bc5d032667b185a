/* What designed and generated wars share in building their maps. */
#ifndef GRAVESIGHT_CONTENT_WAR_MAP_H
#define GRAVESIGHT_CONTENT_WAR_MAP_H

#include "gravesight/content/war_definitions.h"

/* "OldStones" and "Old_Stones" are shown as "Old Stones". */
const char *war_map_title(const char *name, Arena *arena);

/* Gives each site its neighbours. */
void war_map_link(SiteDef *sites, int site_count, const Road *roads, int road_count, Arena *arena);

#endif
