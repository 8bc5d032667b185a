/* Every sound effect in the game. A recipe's name is its file name, less ".wav". */
#ifndef GRAVESIGHT_SOUNDGEN_RECIPES_H
#define GRAVESIGHT_SOUNDGEN_RECIPES_H

#include "soundgen/synth.h"

extern const Recipe RECIPES[];
extern const int RECIPE_COUNT;

#endif
