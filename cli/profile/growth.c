#include "cli/profile/growth.h"

#include "cli/profile/piles.h"

#include <stdlib.h>

enum { LEAST_STEP_BYTES = 8 << 10, LARGE_BYTES = 1 << 20, MANY_OBJECTS = 1000, SETTLING_FACTOR = 8, MINOR_SHARE = 20 };

/* The shape of a pile's curve, in sample numbers. */
typedef struct {
    const Pile *pile;
    const Holding *head;
    uint32_t typical;   /* a sample of its rise that has the head */
    uint32_t start;     /* the last before `top` at which it is low */
    uint32_t top, peak; /* the first at which it is nearly at its largest, and the largest */
    uint32_t end;       /* the last at which it is still high */
} Rise;
typedef VECTOR(Rise) Rises;

static double clock_at(const Recording *recording, uint32_t sample) {
    return (double)recording->samples.items[sample].clock;
}

/* The outermost strand on the way to the pile's largest cell. */
static const Holding *head_in(const Pile *pile, const Sample *sample) {
    Cell largest = {};
    FOR_EACH (cell, sample->cells)
        if (pile_has(pile, cell.holding) && cell.bytes > largest.bytes) largest = cell;
    const Holding *head = nullptr;
    for (const Holding *holding = largest.holding; holding; holding = holding->parent)
        if (pile_has(pile, holding)) head = holding;
    return head;
}

static bool is_container(const Holding *holding) {
    return holding &&
           (holding->kind == THING_CONSTRUCTOR || holding->kind == THING_VARIABLE || holding->kind == THING_ARRAY);
}

/* A sample may catch the pile in passing, in some short-lived frame, so the samples of the rise vote. One that finds
 * it in a container says most about the cure. */
static void choose_head(const Recording *recording, Rise *rise) {
    enum { CONTAINER_VOTES = 20 };
    uint32_t *votes = NEW_ARRAY(uint32_t, recording->holdings.count), most = 0;
    for (uint32_t i = rise->start + 1; i <= rise->top; i++) {
        const Holding *head = head_in(rise->pile, &recording->samples.items[i]);
        if (!head || (votes[head->number] += is_container(head->parent) ? CONTAINER_VOTES : 1) < most) continue;
        most = votes[head->number];
        rise->head = head;
        rise->typical = i;
    }
}

static Rise rise_of(const Recording *recording, const Pile *pile) {
    const size_t *bytes = pile->bytes;
    Rise rise = {.pile = pile};
    FOR_INDEX (i, recording->samples)
        if (bytes[i] > bytes[rise.peak]) rise.peak = i;
    size_t most = bytes[rise.peak];
    for (; bytes[rise.top] < most - most / 10; rise.top++)
        if (bytes[rise.top] <= most / 10) rise.start = rise.top;
    FOR_INDEX (i, recording->samples)
        if (bytes[i] >= most - most / 4) rise.end = i;
    choose_head(recording, &rise);
    return rise;
}

static LeakKind kind_of(const Rise *rise) {
    ThingKind kind = rise->head->kind;
    return kind == THING_FRAME || kind == THING_BLACK_HOLE ? LEAK_STACK : kind == THING_THUNK ? LEAK_THUNKS : LEAK_DATA;
}

static Cell sum_at(const Recording *recording, const Pile *pile, uint32_t sample) {
    Cell sum = {};
    FOR_EACH (cell, recording->samples.items[sample].cells)
        if (pile_has(pile, cell.holding)) cell_add(&sum, cell);
    return sum;
}

/* Judging: see Note [What counts as a leak]. */

/* The floor of the last quarter must also pass the mean of the second, which that of a sawtooth does not. */
static bool has_rising_floor(const Recording *recording, const Rise *rise) {
    enum { QUARTERS = 4 };
    double length = clock_at(recording, rise->end), floors[QUARTERS] = {}, sums[QUARTERS] = {}, counts[QUARTERS] = {};
    if (length < (double)recording->clock / QUARTERS) return false;
    for (uint32_t i = 1; i <= rise->end; i++) {
        int quarter = i == rise->end ? QUARTERS - 1 : (int)(QUARTERS * clock_at(recording, i) / (length + 1));
        double bytes = (double)rise->pile->bytes[i];
        if (!counts[quarter]++ || bytes < floors[quarter]) floors[quarter] = bytes;
        sums[quarter] += bytes;
    }
    return counts[1] && floors[2] >= floors[1] + LEAST_STEP_BYTES && floors[3] >= floors[2] + LEAST_STEP_BYTES &&
           floors[3] > sums[1] / counts[1];
}

static bool has_settled(const Recording *recording, const Rise *rise) {
    double top = clock_at(recording, rise->top);
    if (clock_at(recording, rise->end) - top < SETTLING_FACTOR * (top - clock_at(recording, rise->start))) return false;
    Cell head = VECTOR_LAST(retention_of(&recording->samples.items[rise->typical], rise->head).steps);
    if (kind_of(rise) != LEAK_THUNKS || head.links < head.objects / 2) return true;
    for (uint32_t i = rise->top; i < rise->end; i++)
        if (rise->pile->bytes[i] < rise->pile->bytes[rise->peak] / 2) return true;
    return false;
}

static size_t gain(const Rise *rise) { return rise->pile->bytes[rise->peak] - rise->pile->bytes[rise->start]; }

static bool grows(const Recording *recording, const Rise *rise) {
    const Sample *samples = recording->samples.items;
    if (samples[rise->peak].bytes < samples[rise->start].bytes + gain(rise) / 2) return false;
    return has_rising_floor(recording, rise) ||
           (rise->pile->bytes[rise->peak] >= LARGE_BYTES &&
            sum_at(recording, rise->pile, rise->peak).objects >= MANY_OBJECTS && !has_settled(recording, rise));
}

static bool has_black_holes(const Recording *recording, const Rise *rise) {
    FOR_EACH (cell, recording->samples.items[rise->peak].cells)
        if (cell.holding->kind == THING_BLACK_HOLE && pile_has(rise->pile, cell.holding)) return true;
    return false;
}

/* The earlier pile shrinks as this one grows, and is not gone before this one is half grown. Any part of a chain may
 * be forced by itself. */
static bool grows_out_of(const Recording *recording, const Rise *rise, const Rise *earlier) {
    const size_t *bytes = earlier->pile->bytes, most = bytes[earlier->peak];
    if (earlier->peak >= rise->peak || bytes[rise->start] < bytes[rise->peak] + gain(rise) / MINOR_SHARE) return false;
    for (uint32_t i = rise->start + 1; i < rise->top; i++)
        if (bytes[i] < most / MINOR_SHARE && rise->pile->bytes[i] < gain(rise) / 2) return false;
    return has_black_holes(recording, rise) || bytes[rise->start] >= bytes[rise->peak] + most / 4;
}

/* Describing */

void blames_add(Blames *lines, Blame blame) {
    if (!blame.site.file) return;
    FOR_INDEX (i, *lines) {
        Blame *known = &lines->items[i];
        if (known->site.file != blame.site.file || known->site.line != blame.site.line) continue;
        if (!blame.only_holds) known->bytes += blame.bytes;
        return;
    }
    VECTOR_PUSH(*lines, blame);
}

static int heavier_first(const void *left, const void *right) {
    const Blame *one = left, *other = right;
    return one->bytes != other->bytes ? (one->bytes < other->bytes ? 1 : -1)
                                      : (int)one->site.line - (int)other->site.line;
}

/* The line of the head, since the rest hang from it; the other lines that made the pile; the nearest other that holds
 * it. */
static Blames blame_lines(const Recording *recording, const Rise *rise) {
    Blames lines = {};
    blames_add(&lines, (Blame){.site = rise->head->site});
    uint32_t heads = lines.count;
    FOR_EACH (cell, recording->samples.items[rise->peak].cells)
        if (pile_has(rise->pile, cell.holding)) blames_add(&lines, (Blame){cell.holding->site, .bytes = cell.bytes});
    if (lines.count) qsort(lines.items + heads, lines.count - heads, sizeof(Blame), heavier_first);
    size_t bytes = rise->pile->bytes[rise->peak];
    while (lines.count > 1 && VECTOR_LAST(lines).bytes < bytes / MINOR_SHARE) lines.count--;
    uint32_t makers = lines.count;
    for (const Holding *holder = rise->head->parent; holder && lines.count == makers; holder = holder->parent)
        blames_add(&lines, (Blame){holder->site, bytes, true});
    return lines;
}

static Holdings charged_to(const Recording *recording, Blames lines) {
    Holdings holdings = {};
    FOR_EACH (line, lines)
        FOR_EACH (holding, recording->holdings)
            if (holding->site.file == line.site.file && holding->site.line == line.site.line)
                VECTOR_PUSH(holdings, holding);
    return holdings;
}

static int larger_first(const void *left, const void *right) {
    const Leak *one = left, *other = right;
    return one->bytes != other->bytes ? (one->bytes < other->bytes ? 1 : -1)
           : one->path.steps.items->holding->number < other->path.steps.items->holding->number ? -1
                                                                                               : 1;
}

static Leaks describe(const Recording *recording, Rises rises) {
    Leaks leaks = {};
    FOR_EACH (rise, rises) {
        double rate = (double)(rise.pile->bytes[rise.top] - rise.pile->bytes[rise.start]) /
                      (1 + clock_at(recording, rise.top) - clock_at(recording, rise.start));
        Blames lines = blame_lines(recording, &rise);
        VECTOR_PUSH(leaks, (Leak){kind_of(&rise), rise.pile->bytes[rise.peak], rate, has_black_holes(recording, &rise),
                                  retention_of(&recording->samples.items[rise.typical], rise.head), lines,
                                  charged_to(recording, lines)});
    }
    if (leaks.count) qsort(leaks.items, leaks.count, sizeof(Leak), larger_first);
    return leaks;
}

static int earlier_first(const void *left, const void *right) {
    return (int)((const Rise *)left)->peak - (int)((const Rise *)right)->peak;
}

Leaks growth_find_leaks(const Recording *recording) {
    Piles piles = piles_find(recording);
    Rises rises = {}, causes = {}, leaked = {}; /* `leaked` has the causes and all that came of them */
    FOR_EACH (pile, piles) VECTOR_PUSH(rises, rise_of(recording, pile));
    if (rises.count) qsort(rises.items, rises.count, sizeof(Rise), earlier_first);
    FOR_EACH (rise, rises) {
        bool is_consequence = false;
        FOR_EACH (earlier, leaked) is_consequence |= grows_out_of(recording, &rise, &earlier);
        bool is_cause = !is_consequence && grows(recording, &rise);
        if (is_cause) VECTOR_PUSH(causes, rise);
        if (is_cause || is_consequence) VECTOR_PUSH(leaked, rise);
    }
    return describe(recording, causes);
}

Leaks growth_find_largest(const Recording *recording) {
    Piles piles = piles_find(recording);
    Rises large = {};
    FOR_EACH (pile, piles)
        if (pile->bytes[recording->peak] > recording->samples.items[recording->peak].bytes / MINOR_SHARE)
            VECTOR_PUSH(large, rise_of(recording, pile));
    return describe(recording, large);
}
