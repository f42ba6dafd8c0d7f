/* rts/scheduler/link.h: circular lists whose links lie inside their members. A list is a link that is no member. */
#pragma once

#include <stddef.h>

typedef struct Link {
    struct Link *next, *previous;
} Link;

#define LINK_OWNER(link, Type, member) ((Type *)((char *)(link) - offsetof(Type, member)))
#define LINK_ALONE(link) {&(link), &(link)}

static inline void link_initialise(Link *link) { link->next = link->previous = link; }
static inline bool link_is_alone(const Link *link) { return link->next == link; }

static inline void link_append(Link *list, Link *link) {
    *link = (Link){list, list->previous};
    list->previous->next = link;
    list->previous = link;
}

/* Leaves it alone, which it may be already. */
static inline void link_remove(Link *link) {
    link->previous->next = link->next;
    link->next->previous = link->previous;
    link_initialise(link);
}
