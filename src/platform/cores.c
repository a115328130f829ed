#include "platform/cores.h"

#include "core/fixed.h"
#include "core/memory.h"

#include <SDL.h>
#include <stdlib.h>

typedef struct {
    CoreJob *job;
    void *context;
    int count;
    SDL_atomic_t next;
} Queue;

int cores_count(void) {
    return SDL_GetCPUCount();
}

static int work(void *shared) {
    Queue *queue = shared;
    for (int index; (index = SDL_AtomicAdd(&queue->next, 1)) < queue->count;)
        queue->job(queue->context, index);
    return 0;
}

/* The caller works too, so all is done even where no thread can be had. */
void cores_run(CoreJob *job, void *context, int count) {
    Queue queue = {job, context, count, {0}};
    int workers = int_clamp(count, 1, cores_count());
    SDL_Thread **threads = memory_allocate((size_t)workers, sizeof(SDL_Thread *));
    for (int i = 1; i < workers; i++)
        threads[i] = SDL_CreateThread(work, "worker", &queue);
    work(&queue);
    for (int i = 1; i < workers; i++)
        SDL_WaitThread(threads[i], NULL);
    free(threads);
}
