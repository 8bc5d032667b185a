/* Makes the window and its renderer. */
#ifndef GRAVESIGHT_GAME_KIT_DISPLAY_H
#define GRAVESIGHT_GAME_KIT_DISPLAY_H

#include <SDL.h>
#include <stdbool.h>

/* False after a failure, which SDL_GetError describes. Either may have been made even so. */
bool display_open(SDL_Window **window, SDL_Renderer **renderer);

#endif
