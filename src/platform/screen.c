#include "screen.h"

#include "draw/gpu.h"
#include "draw/paint.h"
#include "draw/pictures.h"
#include "surface.h"
#include "system.h"

#include <string.h>

bool screen_driver_is(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

bool screen_is_headless(void) {
    return screen_driver_is("dummy") || screen_driver_is("offscreen") || screen_driver_is("evdev");
}

static SDL_Renderer *create_gpu_renderer(SDL_Window *window) {
    SDL_Renderer *renderer =
        SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    SDL_RendererInfo info;
    if (!renderer || SDL_GetRendererInfo(renderer, &info) != 0 ||
        strcmp(info.name, "software") != 0)
        return renderer;
    /* sdl2-compat gives this one where there is no other. */
    SDL_DestroyRenderer(renderer);
    SDL_SetError("there is no graphics driver");
    return NULL;
}

/* The choice is made before OpenGL is touched: merely trying it costs some 70 MiB for good. */
bool screen_open(Screen *screen, SDL_Window *window, Art *art, RendererChoice choice) {
    *screen = (Screen){.window = window, .art = art, .stale = true};
    art_keep(art, &screen->shown);
    bool has_framebuffer = screen_driver_is("x11") || screen_is_headless();
    bool has_gpu = !has_framebuffer || (screen_driver_is("x11") && system_has_gpu());
    if (choice == RENDERER_GPU || (choice == RENDERER_AUTOMATIC && has_gpu)) {
        screen->renderer = create_gpu_renderer(window);
        if (screen->renderer || choice == RENDERER_GPU)
            return screen->renderer != NULL;
    }
    if (has_framebuffer)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return SDL_GetWindowSurface(window) != NULL;
}

void screen_close(Screen *screen) {
    if (screen->renderer) {
        art_drop_textures(screen->art);
        SDL_DestroyRenderer(screen->renderer);
    }
    image_free(&screen->shadow);
    draw_list_free(&screen->next);
    draw_list_free(&screen->shown);
    selection_free(&screen->selection);
}

SDL_Point screen_size(Screen *screen) {
    SDL_Point size = {1, 1};
    const SDL_Surface *surface = screen->renderer ? NULL : SDL_GetWindowSurface(screen->window);
    if (surface)
        size = (SDL_Point){surface->w, surface->h};
    else if (screen->renderer)
        SDL_GetRendererOutputSize(screen->renderer, &size.x, &size.y);
    return size;
}

DrawList *screen_begin(Screen *screen) {
    SDL_Point size = screen_size(screen);
    draw_list_begin(&screen->next, size.x, size.y, UINT32_C(0xff000000));
    return &screen->next;
}

static void paint_through_shadow(Screen *screen, SDL_Surface *surface, const Damage *damage) {
    Image *shadow = &screen->shadow;
    if (shadow->width != surface->w || shadow->height != surface->h) {
        image_free(shadow);
        *shadow = image_create(surface->w, surface->h);
    }
    paint_list((Canvas){shadow->pixels, shadow->width}, screen->art, &screen->next, damage,
               &screen->selection);
    SDL_Surface *source = surface_over_image(shadow, SDL_PIXELFORMAT_RGB888);
    for (int i = 0; i < damage->count; i++) {
        SDL_Rect rect = rect_of(damage->boxes[i]);
        SDL_BlitSurface(source, &rect, surface, &rect);
    }
    SDL_FreeSurface(source);
}

static bool present_on_surface(Screen *screen, const Damage *damage) {
    SDL_Surface *surface = SDL_GetWindowSurface(screen->window);
    if (!surface || surface->w != screen->next.width || surface->h != screen->next.height)
        return false;
    Uint32 format = surface->format->format;
    if (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888)
        paint_list((Canvas){surface->pixels, surface->pitch / (int)sizeof(Colour)}, screen->art,
                   &screen->next, damage, &screen->selection);
    else
        paint_through_shadow(screen, surface, damage);
    SDL_Rect rects[DAMAGE_MOST_BOXES];
    for (int i = 0; i < damage->count; i++)
        rects[i] = rect_of(damage->boxes[i]);
    return SDL_UpdateWindowSurfaceRects(screen->window, rects, damage->count) == 0;
}

void screen_present(Screen *screen) {
    Damage damage = screen->stale ? damage_everything(&screen->next)
                                  : damage_between(screen->art, &screen->shown, &screen->next);
    if (damage.count == 0)
        return;
    if (screen->renderer) {
        gpu_draw_list(screen->renderer, screen->art, &screen->next, &screen->selection);
        SDL_RenderPresent(screen->renderer);
    } else if (!present_on_surface(screen, &damage)) {
        screen->stale = true;
        return;
    }
    screen->stale = false;
    screen->frames_shown++;
    DrawList spent = screen->shown;
    screen->shown = screen->next;
    screen->next = spent;
    art_finish_frame(screen->art, &screen->shown);
}

void screen_invalidate(Screen *screen, bool textures_lost) {
    screen->stale = true;
    if (textures_lost)
        art_drop_textures(screen->art);
}

Image screen_capture(Screen *screen) {
    const DrawList *shown = &screen->shown;
    SDL_Point size = screen_size(screen);
    if (screen->stale || size.x != shown->width || size.y != shown->height)
        return art_render(screen->art, shown);
    Image image;
    if (screen->renderer) {
        /* What was presented cannot be read back, so it is drawn again. */
        image = image_create(size.x, size.y);
        gpu_draw_list(screen->renderer, screen->art, shown, &screen->selection);
        SDL_RenderReadPixels(screen->renderer, NULL, SDL_PIXELFORMAT_ARGB8888, image.pixels,
                             size.x * (int)sizeof(Colour));
    } else {
        image = image_from_surface(SDL_GetWindowSurface(screen->window), size.x, size.y);
    }
    return image;
}
