#include "stg/instrument/steps.h"

#include "core/support/text.h"
#include "rts/watch.h"
#include "stg/instrument/snippet.h"
#include "stg/ir/print.h"
#include "stg/passes/liveness.h"

typedef struct {
    StepSites sites;
    StgPrinter *printer;
    const StgVar *global, *closure;
} Marker;

/* A site while its variables are being listed. */
typedef struct {
    StepSite *site;
    StgVars shown;
} Mark;

static Mark new_mark(const Marker *marker, StepSiteKind kind, Span span, const char *text) {
    bool is_users = stg_is_users(marker->global) || span_is_users(span);
    StepSite *site = MAKE(StepSite, kind, .subject = -1, .span = span, .is_users = is_users, .text = text);
    site->owner = stg_printer_name(marker->printer, marker->global);
    site->name = stg_printer_name(marker->printer, marker->closure);
    site->qualified_name =
        marker->closure->module ? site->name : text_format("%s.%s", site->owner, marker->closure->name);
    return (Mark){.site = site};
}

/* Returns its place among the site's variables. */
static int32_t show(const Marker *marker, Mark *mark, StgVar *variable, bool is_involved) {
    if (!variable || variable->rep == REP_VOID) return -1;
    uint32_t place = 0;
    while (place < mark->shown.count && mark->shown.items[place] != variable) place++;
    if (place == mark->shown.count) {
        VECTOR_PUSH(mark->shown, variable);
        VECTOR_PUSH(mark->site->variables,
                    (StepVariable){stg_printer_name(marker->printer, variable), variable->rep, false});
    }
    mark->site->variables.items[place].is_involved |= is_involved;
    return (int32_t)place;
}

static void show_all(const Marker *marker, Mark *mark, StgVars variables, bool is_involved) {
    FOR_EACH (variable, variables) show(marker, mark, variable, is_involved);
}

static StgExpr *finish_mark(Marker *marker, Mark mark, WatchFrameKind frame, StgExpr *body) {
    StgAtoms step =
        VECTOR_OF(StgAtoms, snippet_word(marker->sites.count), snippet_word(frame), snippet_word(mark.site->kept));
    VECTOR_PUSH(marker->sites, mark.site);
    body = snippet_effect(PRIMOP_STEP, step, body);
    FOR_EACH_REVERSED (variable, mark.shown) {
        PrimopId shows = variable->rep == REP_WORD     ? PRIMOP_SHOW_WORD
                         : variable->rep == REP_DOUBLE ? PRIMOP_SHOW_DOUBLE
                                                       : PRIMOP_SHOW_VALUE;
        body = snippet_effect(shows, VECTOR_OF(StgAtoms, stg_variable(variable)), body);
    }
    return body;
}

/* `expr` is the step itself, or the case that waits for it in a frame. */
static StgExpr *mark_step(Marker *marker, const StgExpr *step, StgExpr *expr) {
    Mark mark = new_mark(marker, SITE_STEP, step->span, stg_printer_head(marker->printer, expr));
    StepSite *site = mark.site;
    if (expr != step) show_all(marker, &mark, expr->as.match.live_after, false);
    site->kept = mark.shown.count;
    site->step = step->kind;
    site->is_known_call = stg_known_callee(step);
    site->argument_count = step->kind == STG_APPLY ? step->atoms.count - 1 : 0;
    FOR_EACH (atom, step->atoms) {
        if (!atom_index && site->is_known_call && atom.as.variable->module) continue;
        int32_t place = show(marker, &mark, stg_atom_variable(atom), true);
        if (!atom_index) site->subject = place;
    }
    show_all(marker, &mark, expr->live, false);
    return finish_mark(marker, mark, expr != step ? FRAME_CASE : FRAME_NONE, expr);
}

static StgExpr *mark_expr(Marker *marker, StgExpr *expr);

static StgExpr *mark_alternative(Marker *marker, const StgExpr *expr, const StgAlternative *alternative) {
    const char *head = stg_printer_head(marker->printer, expr);
    if (alternative->kind != MATCH_DEFAULT || expr->as.match.alternatives.count > 1)
        head = text_format("%s | %s", head, stg_printer_pattern(marker->printer, alternative));
    Mark mark = new_mark(marker, SITE_ALTERNATIVE, expr->span, head);
    mark.site->step = expr->as.match.scrutinee->kind;
    mark.site->match = alternative->kind;
    show_all(marker, &mark, expr->as.match.binders, true);
    show_all(marker, &mark, alternative->fields, true);
    show_all(marker, &mark, alternative->body->live, false);
    return finish_mark(marker, mark, FRAME_NONE, mark_expr(marker, alternative->body));
}

static bool may_run_code(const StgExpr *step) {
    return step->kind == STG_PRIMOP ? step->as.primop->call == CALL_COLLECTS : step->kind != STG_RETURN;
}

static StgExpr *mark_case(Marker *marker, StgExpr *expr) {
    const StgCase *match = &expr->as.match;
    FOR_INDEX (i, match->alternatives)
        match->alternatives.items[i].body = mark_alternative(marker, expr, &match->alternatives.items[i]);
    return may_run_code(match->scrutinee) ? mark_step(marker, match->scrutinee, expr) : expr;
}

static void mark_object(Marker *marker, StgVar *binder) {
    StgObject *object = binder->object;
    if (!object->body) return;
    const StgVar *outer = marker->closure;
    marker->closure = binder;
    bool is_thunk = object->kind == STG_THUNK;
    Mark mark = new_mark(marker, is_thunk ? SITE_THUNK : SITE_FUNCTION, binder->span,
                         stg_printer_object(marker->printer, binder));
    if (is_thunk) show(marker, &mark, binder, true);
    mark.site->kept = is_thunk;
    show_all(marker, &mark, object->parameters, true);
    show_all(marker, &mark, object->captured, true);
    object->body = finish_mark(marker, mark, is_thunk ? FRAME_UPDATE : FRAME_NONE, mark_expr(marker, object->body));
    object->step_site = marker->sites.count;
    FOR_EACH (variable, object->captured)
        VECTOR_PUSH(mark.site->captured,
                    (StepVariable){stg_printer_name(marker->printer, variable), variable->rep, false});
    marker->closure = outer;
}

static void mark_let(Marker *marker, StgExpr *expr) {
    StgLet *let = &expr->as.let;
    Mark mark = new_mark(marker, SITE_LET, expr->span, stg_printer_head(marker->printer, expr));
    show_all(marker, &mark, let->binders, true);
    show_all(marker, &mark, let->body->live, false);
    FOR_EACH (binder, let->binders) mark_object(marker, binder);
    let->body = finish_mark(marker, mark, FRAME_NONE, mark_expr(marker, let->body));
}

static StgExpr *mark_expr(Marker *marker, StgExpr *expr) {
    switch (expr->kind) {
    case STG_RETURN:
    case STG_ENTER:
    case STG_APPLY:
    case STG_PRIMOP:
    case STG_JUMP: return mark_step(marker, expr, expr);
    case STG_LET: mark_let(marker, expr); return expr;
    case STG_JOIN:
        FOR_EACH (point, expr->as.join.points) point->body = mark_expr(marker, point->body);
        expr->as.join.body = mark_expr(marker, expr->as.join.body);
        return expr;
    case STG_CASE: return mark_case(marker, expr);
    }
    INTERNAL_ERROR("corrupt STG kind %d", (int)expr->kind);
}

StepSites stg_add_steps(StgProgram *program) {
    Marker marker = {.printer = stg_printer_new(program)};
    snippet_number_types(program, true);
    stg_find_live_variables(program);
    FOR_EACH (global, program->globals) {
        stg_printer_enter(marker.printer, marker.global = global);
        mark_object(&marker, global);
    }
    return marker.sites;
}
