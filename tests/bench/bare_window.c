/* The yardstick: the game's four libraries, a window, an open mixer, and a few moving boxes. */
#include <SDL.h>
#include <SDL_image.h>
#include <SDL_mixer.h>
#include <SDL_ttf.h>

enum { WIDTH = 448, HEIGHT = 576, BOXES = 5, SIDE = 32 };

int main(void) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_AUDIO | SDL_INIT_GAMECONTROLLER) || TTF_Init())
        return 1;
    IMG_Init(0);
    Mix_OpenAudio(44100, MIX_DEFAULT_FORMAT, 2, 1024);
    SDL_Window *window = SDL_CreateWindow("bare", 0, 0, WIDTH, HEIGHT, 0);
    SDL_Surface *surface = SDL_GetWindowSurface(window);
    SDL_UpdateWindowSurface(window);

    Uint64 start = SDL_GetTicks64();
    for (Uint64 frame = 1; !SDL_QuitRequested(); frame++) {
        SDL_FlushEvents(SDL_QUIT + 1, SDL_LASTEVENT);
        SDL_Rect boxes[BOXES];
        for (int i = 0; i < BOXES; i++)
            boxes[i] = (SDL_Rect){i * 2 * SIDE, (int)(frame % (HEIGHT - SIDE)), SIDE, SIDE};
        SDL_FillRects(surface, boxes, BOXES, (Uint32)frame);
        SDL_UpdateWindowSurfaceRects(window, boxes, BOXES);
        Uint64 due = start + frame * 1000 / 60;
        Uint64 now = SDL_GetTicks64();
        SDL_Delay(due > now ? (Uint32)(due - now) : 0);
    }
    return 0;
}
