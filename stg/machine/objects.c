#include "stg/machine/objects.h"

#include "core/ir/definitions.h"
#include "core/support/text.h"
#include "stg/machine/adapter.h"
#include "stg/machine/mentions.h"

#include <stdlib.h>

MachineMentions *objects_use_mentions(Objects *objects, MachineMentions *mentions) {
    if (!mentions || mentions->number != MENTIONS_UNNUMBERED) return mentions;
    mentions->number = objects->program->mentions.count;
    VECTOR_PUSH(objects->program->mentions, mentions);
    FOR_EACH (edge, mentions->edges) objects_use_mentions(objects, edge);
    return mentions;
}

Origin objects_origin(const char *name, Symbol module, Span span) {
    Position position = span_position(span);
    return (Origin){name,
                    nullptr,
                    module,
                    span.source ? span.source->path : nullptr,
                    position.line,
                    position.column,
                    !span_is_users(span)};
}

MachineLayout *objects_new_layout(Objects *objects, ObjectKind kind, Origin origin) {
    MachineLayout *layout =
        MAKE(MachineLayout, objects->program->layouts.count, .fixed = {.kind = kind, .origin = origin});
    VECTOR_PUSH(objects->program->layouts, layout);
    return layout;
}

static Shape *new_shape(MachineLayout *layout, Word tag, const RepKind *reps, uint32_t count) {
    Shape *shape = MAKE(Shape, layout, .tag = tag);
    for (uint32_t i = 0; i < count; i++) layout->fixed.values += rep_kind_is_value(reps[i]);
    uint32_t next_value = 0, next_raw = layout->fixed.values;
    for (uint32_t i = 0; i < count; i++)
        VECTOR_PUSH(shape->places, rep_kind_is_value(reps[i]) ? next_value++ : next_raw++);
    layout->fixed.size = 1 + count;
    return shape;
}

const Conventions *objects_conventions(const Objects *objects, const StgVar *function) {
    return function && function->object->conventions ? function->object->conventions : &objects->options->conventions;
}

/* Constructors */

const Shape *objects_constructor(Objects *objects, const StgConstructor *constructor) {
    Shape *shape = map_get(&objects->constructors, constructor);
    if (shape) return shape;
    Origin origin = {constructor->name, constructor->type->name, .module = constructor->type->module};
    MachineLayout *layout = objects_new_layout(objects, OBJECT_CONSTRUCTOR, origin);
    layout->fixed.index = constructor->index;
    layout->is_often_boxed = constructor->name == symbol_intern("W#");
    layout->fixed.arity = constructor->type->number;
    shape = new_shape(layout, constructor->tag, constructor->fields.items, constructor->fields.count);
    map_put(&objects->constructors, constructor, shape);
    return shape;
}

const Shape *objects_tuple(Objects *objects, const RepKind *reps, uint32_t count) {
    Text spelling = {};
    for (uint32_t i = 0; i < count; i++) text_append(&spelling, rep_kind_is_value(reps[i]) ? "v" : "r");
    Symbol key = symbol_intern(text_string(&spelling));
    Shape *shape = map_get(&objects->tuples, key);
    if (shape) return shape;
    MachineLayout *layout =
        objects_new_layout(objects, OBJECT_CONSTRUCTOR, (Origin){.name = "(#..#)", .is_library = true});
    map_put(&objects->tuples, key, shape = new_shape(layout, TAG_FIRST, reps, count));
    return shape;
}

/* Closures */

/* The user's code is named for the definition that it was written in, and the library's for where it ended up. */
static void name_closure(Closure *closure, const Closure *within) {
    const StgVar *binder = closure->binder, *top = binder->parent ? binder->parent : binder;
    const Definition *definition = definition_around(binder->span);
    if (!definition && binder->module) definition = definition_around(top->span);
    bool is_outermost = definition ? definition->span.start == binder->span.start : binder->module && !binder->parent;
    if (!definition && !binder->module) {
        closure->module = within->module;
        closure->owner = within->owner;
    } else {
        /* Derived methods share one span. */
        bool has_own_name = !definition || (is_outermost && binder->module == definition->module);
        closure->module = definition ? definition->module : top->module;
        closure->owner = text_format("%s.%s", closure->module, has_own_name ? top->name : definition->name);
    }
    closure->name = is_outermost ? closure->owner : text_format("%s.%s", closure->owner, binder->name);
}

Closure *objects_closure(Objects *objects, StgVar *binder, const Closure *within) {
    Closure *closure = map_get(&objects->closures, binder);
    if (closure) return closure;
    map_put(&objects->closures, binder, closure = MAKE(Closure, .binder = binder));
    name_closure(closure, within);
    return closure;
}

MachineFunction *objects_new_function(Objects *objects, const char *name, Span span) {
    MachineFunction *function =
        MAKE(MachineFunction, objects->program->functions.count, name, span, .is_users = span_is_users(span));
    VECTOR_PUSH(objects->program->functions, function);
    return function;
}

MachineFunction *closure_function(Objects *objects, Closure *closure) {
    if (closure->function) return closure->function;
    const StgVar *binder = closure->binder;
    closure->function = objects_new_function(objects, closure->name, binder->span);
    closure->function->has_closure = binder->object->kind == STG_FUNCTION && !binder->module;
    if (binder->object->kind == STG_FUNCTION)
        closure->function->withheld_registers = (uint32_t)objects_conventions(objects, binder)->withheld_registers;
    closure->function->module = closure->module;
    VECTOR_PUSH(objects->unlowered, closure);
    return closure->function;
}

/* Which field of its one captured variable a thunk selects, or -1. */
static int64_t selected_field(Objects *objects, const StgObject *thunk) {
    const StgExpr *body = thunk->unchecked_body ? thunk->unchecked_body : thunk->body;
    if (thunk->captured.count != 1 || body->kind != STG_CASE) return -1;
    const StgCase *match = &body->as.match;
    if (match->scrutinee->kind > STG_ENTER || match->alternatives.count != 1) return -1;
    const StgAlternative *only = match->alternatives.items;
    if (!only->fields.count || only->body->kind > STG_ENTER || only->body->atoms.count != 1 ||
        stg_atom_variable(match->scrutinee->atoms.items[0]) != thunk->captured.items[0])
        return -1;
    if (thunk->unchecked_body && only->constructor->type->constructors.count > 1) return -1;
    FOR_INDEX (i, only->fields)
        if (only->fields.items[i] == stg_atom_variable(only->body->atoms.items[0]))
            return objects_constructor(objects, only->constructor)->places.items[i];
    return -1;
}

const Shape *closure_shape(Objects *objects, Closure *closure) {
    if (closure->shape) return closure->shape;
    const StgObject *object = closure->binder->object;
    bool is_thunk = object->kind == STG_THUNK;
    int64_t field = is_thunk ? selected_field(objects, object) : -1;
    ObjectKind kind = !is_thunk ? OBJECT_FUNCTION : field < 0 ? OBJECT_THUNK : OBJECT_SELECTOR;
    MachineLayout *layout =
        objects_new_layout(objects, kind, objects_origin(closure->name, closure->module, object->span));
    VECTOR(RepKind) reps = {};
    FOR_EACH (variable, object->captured) VECTOR_PUSH(reps, variable->rep);
    closure->shape = new_shape(layout, is_thunk ? 0 : function_tag(object->parameters.count), reps.items, reps.count);
    if (is_thunk && !reps.count) layout->fixed.size++;
    layout->fixed.arity = (uint16_t)object->parameters.count;
    layout->fixed.index = field < 0 ? object->step_site : (uint32_t)field;
    if (object->appended.count && object->captured.count == 2) {
        layout->fixed.index = INDEX_OF_APPEND;
        FOR_INDEX (i, object->captured)
            closure->shape->places.items[i] = object->captured.items[i] == object->appended.items[1];
    }
    if (field >= 0 && object->unchecked_body)
        layout->fixed.arity = object->unchecked_body->as.match.alternatives.items[0].constructor->type->number;
    layout->mentions = objects_use_mentions(objects, mentions_of_object(&objects->mentions, object));
    MachineFunction *function = closure_function(objects, closure);
    if (is_thunk || closure->binder->escapes) layout->entry = adapter_for(objects, function, object->parameters);
    return closure->shape;
}

/* Static objects */

MachineStatic *objects_static(Objects *objects, StgVar *global) {
    Closure *closure = objects_closure(objects, global, nullptr);
    if (closure->object) return closure->object;
    const StgConstructor *constructor = global->object->constructor;
    const Shape *shape = constructor ? objects_constructor(objects, constructor) : closure_shape(objects, closure);
    MachineStatic *object = MAKE(MachineStatic, objects->program->statics.count, shape->tag, shape->layout,
                                 .mentions = objects_use_mentions(objects, map_get(&objects->mentions, global)));
    VECTOR_PUSH(objects->program->statics, closure->object = object);
    if (constructor) VECTOR_PUSH(objects->unfilled, closure);
    if (global->object->kind != STG_THUNK) return object;
    MachineLayout *stub = objects_new_layout(objects, OBJECT_CONSTANT, shape->layout->fixed.origin);
    stub->fixed.index = objects->options->first_constant + objects->program->stubs.count;
    stub->fixed.size = 2;
    object->layout = stub;
    VECTOR_PUSH(object->fields, (Operand){OPERAND_LAYOUT, .as.layout = shape->layout});
    VECTOR_PUSH(objects->program->stubs, object);
    return object;
}

void objects_fill_static(Objects *objects, const Closure *closure) {
    const StgObject *object = closure->binder->object;
    const Shape *shape = objects_constructor(objects, object->constructor);
    Operands fields = {NEW_ARRAY(Operand, object->fields.count), object->fields.count, 0};
    FOR_INDEX (i, fields)
        fields.items[shape->places.items[i]] = objects_static_operand(objects, object->fields.items[i]);
    closure->object->fields = fields;
}

void objects_number_constants(Objects *objects, const StgProgram *program) {
    FOR_EACH (global, program->globals) {
        const Closure *closure = map_get(&objects->closures, global);
        const MachineStatic *stub = closure && global->object->kind == STG_THUNK ? closure->object : nullptr;
        if (stub && stub->mentions) stub->mentions->constant = (int32_t)stub->layout->fixed.index;
    }
}

static Operand literal_operand(Literal literal) {
    switch (literal.kind) {
    case LITERAL_WORD: return operand_word((Word)literal.as.word);
    case LITERAL_DOUBLE: return (Operand){OPERAND_DOUBLE, .as.real = literal.as.real};
    case LITERAL_INTEGER: return operand_word(immediate_from_word((Word)strtoll(literal.as.integer, nullptr, 10)));
    case LITERAL_STRING:
        return (Operand){OPERAND_STRING, .as.string = {literal.as.string.bytes, literal.as.string.length}};
    case LITERAL_VOID:
    case LITERAL_ABSENT: return operand_word(immediate_from_word(0));
    }
    INTERNAL_ERROR("corrupt literal kind %d", (int)literal.kind);
}

static Operand nullary_operand(Objects *objects, const StgConstructor *constructor) {
    if (constructor->form == FORM_IMMEDIATE) return operand_word(immediate_from_word(constructor->index));
    MachineStatic *object = map_get(&objects->singletons, constructor);
    if (!object) {
        object = MAKE(MachineStatic, objects->program->statics.count, constructor->tag,
                      .layout = objects_constructor(objects, constructor)->layout);
        VECTOR_PUSH(objects->program->statics, object);
        map_put(&objects->singletons, constructor, object);
    }
    return (Operand){OPERAND_STATIC, .as.object = object};
}

static Operand global_operand(Objects *objects, StgVar *global) {
    const StgObject *object = global->object;
    ConstructorForm form = object->constructor ? object->constructor->form : FORM_OBJECT;
    if (form <= FORM_STATIC) return nullary_operand(objects, object->constructor);
    if (form != FORM_OBJECT) {
        Operand word = literal_operand(object->fields.items[0].as.literal);
        if (word.kind == OPERAND_WORD && (form == FORM_CHARACTER || immediate_fits(word.as.word)))
            return operand_word(immediate_from_word(word.as.word));
    }
    return (Operand){OPERAND_STATIC, .as.object = objects_static(objects, global)};
}

Operand objects_static_operand(Objects *objects, StgAtom atom) {
    switch (atom.kind) {
    case ATOM_VARIABLE: return global_operand(objects, atom.as.variable);
    case ATOM_LITERAL: return literal_operand(atom.as.literal);
    case ATOM_CONSTRUCTOR: return nullary_operand(objects, atom.as.constructor);
    }
    INTERNAL_ERROR("corrupt atom kind %d", (int)atom.kind);
}
