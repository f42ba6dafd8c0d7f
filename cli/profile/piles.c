#include "cli/profile/piles.h"

#include "cli/profile/breakdown.h"
#include "cli/profile/say.h"

enum { LEAST_STRAND_BYTES = 2 << 10, MOST_STRANDS = 1000 };

typedef struct Strand {
    const Band *band;
    uint32_t halfway, peak; /* the samples between which it last doubled */
    struct Strand *leader;  /* as in union-find */
    Pile *pile;
} Strand;
typedef VECTOR(Strand *) Strands;

static const char *strand_label(const Cell *cell) {
    const Holding *holding = cell->holding;
    const Origin *origin = &holding->origin, *site = &holding->site;
    return text_format("%s %s %s", say_thing(holding), origin->file ? say_position(origin) : "",
                       site->file ? say_position(site) : "");
}

static Strand *new_strand(const Band *band) {
    Strand *strand = MAKE(Strand, .band = band);
    for (; band->bytes[strand->peak] < band->most_bytes - band->most_bytes / 10; strand->peak++)
        if (band->bytes[strand->peak] <= band->most_bytes / 2) strand->halfway = strand->peak;
    return strand;
}

static Strand *leader_of(Strand *strand) {
    return strand->leader ? strand->leader = leader_of(strand->leader) : strand;
}

/* A table of fixed size is no part of what piles up in it. */
static void join_if_growing_with(Strand *strand, Strand *other) {
    if (!other || leader_of(other) == leader_of(strand)) return;
    size_t before = other->band->bytes[strand->halfway], after = other->band->bytes[strand->peak];
    if (after >= LEAST_STRAND_BYTES / 2 && after > before + before / 6) leader_of(strand)->leader = leader_of(other);
}

static bool is_frame(const Strand *strand) { return strand->band->largest.holding->kind == THING_FRAME; }

static void join_strands(const Recording *recording, Strands strands, Strand **by_holding) {
    FOR_EACH (strand, strands) {
        FOR_EACH (cell, recording->samples.items[strand->peak].cells) {
            if (by_holding[cell.holding->number] != strand || cell.bytes < strand->band->most_bytes / 10) continue;
            for (const Holding *holder = cell.holding->parent; holder; holder = holder->parent)
                join_if_growing_with(strand, by_holding[holder->number]);
        }
        if (!is_frame(strand)) continue;
        FOR_EACH (other, strands)
            if (is_frame(other)) join_if_growing_with(strand, other);
    }
}

Piles piles_find(const Recording *recording) {
    Bands bands = breakdown_bands(&(Breakdown){"strand", strand_label}, recording, UINT32_MAX);
    Strand **strand_by_holding = NEW_ARRAY(Strand *, recording->holdings.count);
    Strands strands = {};
    FOR_EACH (band, bands) {
        if (band->most_bytes < LEAST_STRAND_BYTES || strands.count == MOST_STRANDS) continue;
        VECTOR_PUSH(strands, new_strand(band));
        FOR_EACH (holding, band->holdings) strand_by_holding[holding->number] = VECTOR_LAST(strands);
    }
    join_strands(recording, strands, strand_by_holding);

    const Pile **by_holding = NEW_ARRAY(const Pile *, recording->holdings.count);
    Piles piles = {};
    FOR_EACH (strand, strands) {
        Strand *leader = leader_of(strand);
        if (!leader->pile)
            VECTOR_PUSH(piles, leader->pile = MAKE(Pile, NEW_ARRAY(size_t, recording->samples.count), by_holding));
        FOR_INDEX (i, recording->samples) leader->pile->bytes[i] += strand->band->bytes[i];
        FOR_EACH (holding, strand->band->holdings) by_holding[holding->number] = leader->pile;
    }
    return piles;
}
