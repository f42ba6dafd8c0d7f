#include "core/desugar/dictionary.h"

#include "core/desugar/binding.h"
#include "core/desugar/call.h"
#include "core/desugar/data.h"
#include "core/desugar/literal.h"
#include "core/support/text.h"

/* An instance's `note`, once its dictionary is reached:  binder = \parameters -> code (Class fields) */
typedef struct Dictionary {
    Instance *instance;
    CoreVar *binder;
    CoreVars parameters;
    Code code;
    CoreExprs fields;
} Dictionary;

/* A class's `note`. */
typedef struct {
    bool *is_selected; /* for each field */
    VECTOR(Dictionary *) dictionaries;
} ClassUse;

/* Equal closed evidence has the same Constant. They form a trie, with a step for each argument. */
typedef struct {
    Map applied_to;
    CoreVar *binder;
} Constant;

/* Reachability */

static ClassUse *use_of(Class *class) {
    if (class->note) return class->note;
    return class->note =
               MAKE(ClassUse, .is_selected = NEW_ARRAY(bool, class->superclasses.count + class->methods.count));
}

static CoreVar *new_dictionary_variable(const char *name, Span span) {
    CoreVar *variable = variable_new(name, &rep_lazy, span);
    variable->is_dictionary = true;
    return variable;
}

static Dictionary *reach_dictionary(Desugarer *desugarer, Instance *instance) {
    if (instance->note) return instance->note;
    Dictionary *dictionary = instance->note = MAKE(Dictionary, .instance = instance);
    dictionary->binder = new_dictionary_variable(text_format("$f%s", instance->name), instance->span);
    dictionary->binder->module = instance->module;
    FOR_INDEX (i, instance->context) VECTOR_PUSH(dictionary->parameters, new_dictionary_variable("$d", instance->span));

    ClassUse *use = use_of(instance->class);
    CoreConstructor *constructor = data_dictionary_constructor(instance->class);
    FOR_INDEX (i, constructor->fields) {
        VECTOR_PUSH(dictionary->fields, atom_absent(instance->span));
        if (use->is_selected[i] || desugarer->has_whole_dictionaries)
            VECTOR_PUSH(desugarer->pending_slots, (Slot){dictionary, i});
    }
    VECTOR_PUSH(use->dictionaries, dictionary);
    VECTOR_PUSH(desugarer->dictionaries, dictionary);
    return dictionary;
}

static CoreExpr *select_field(Desugarer *desugarer, Code *code, Class *class, uint32_t index, CoreExpr *dictionary) {
    ClassUse *use = use_of(class);
    if (!use->is_selected[index] && !desugarer->has_whole_dictionaries)
        FOR_EACH (reached, use->dictionaries) VECTOR_PUSH(desugarer->pending_slots, (Slot){reached, index});
    use->is_selected[index] = true;

    CoreVar *field = code_unpack(code, dictionary, data_dictionary_constructor(class), &rep_lazy).items[index];
    uint32_t superclasses = class->superclasses.count;
    field->is_dictionary = index < superclasses;
    field->name = field->is_dictionary ? symbol_intern("$super") : class->methods.items[index - superclasses]->name;
    return atom_of(field);
}

CoreExpr *dictionary_method(Desugarer *desugarer, Code *code, Class *class, uint32_t index, CoreExpr *dictionary) {
    return select_field(desugarer, code, class, class->superclasses.count + index, dictionary);
}

static CoreExpr *superclass_field(Desugarer *desugarer, Dictionary *dictionary, uint32_t index) {
    InstanceSuperclasses supers = checker_instance_superclasses(desugarer->checker, dictionary->instance);
    if (desugarer->compiler->errors.count) return atom_absent(dictionary->binder->span);
    FOR_EACH (given, supers.dictionaries) variable_bind(given, atom_of(dictionary->parameters.items[given_index]));
    return evidence_atom(desugarer, &dictionary->code, dictionary->binder->span, supers.superclasses.items[index]);
}

static CoreExpr *method_field(Desugarer *desugarer, Dictionary *dictionary, uint32_t index) {
    TypedVar *method = checker_instance_method(desugarer->checker, dictionary->instance, index);
    CoreExpr *function = binding_atom(desugarer, method->span, method);
    return code_allocate(&dictionary->code, method->name,
                         core_apply(method->span, function, atoms_of(dictionary->parameters)));
}

void dictionary_fill(Desugarer *desugarer, Slot slot) {
    uint32_t superclasses = slot.dictionary->instance->class->superclasses.count;
    slot.dictionary->fields.items[slot.index] =
        slot.index < superclasses ? superclass_field(desugarer, slot.dictionary, slot.index)
                                  : method_field(desugarer, slot.dictionary, slot.index - superclasses);
}

void dictionary_define_all(Desugarer *desugarer) {
    FOR_EACH (dictionary, desugarer->dictionaries) {
        Span span = dictionary->instance->span;
        CoreExpr *whole =
            core_construct(span, data_dictionary_constructor(dictionary->instance->class), dictionary->fields);
        CoreExpr *value = function_of(span, dictionary->parameters, code_finish(&dictionary->code, whole));
        VECTOR_PUSH(desugarer->bindings, (CoreBinding){dictionary->binder, value});
    }
}

/* Superclasses of known instances */

static Evidence *substitute(Evidence *evidence, TypedVars variables, Evidences replacements) {
    evidence = evidence_resolve(evidence);
    Evidence *copy = memory_copy(evidence, sizeof *evidence);
    switch (evidence->kind) {
    case EVIDENCE_VARIABLE:
        FOR_INDEX (i, variables)
            if (variables.items[i] == evidence->as.variable) return replacements.items[i];
        break;
    case EVIDENCE_INSTANCE:
        copy->as.instance.arguments = (Evidences){};
        FOR_EACH (argument, evidence->as.instance.arguments)
            VECTOR_PUSH(copy->as.instance.arguments, substitute(argument, variables, replacements));
        break;
    case EVIDENCE_SUPERCLASS:
        copy->as.superclass.dictionary = substitute(evidence->as.superclass.dictionary, variables, replacements);
        break;
    case EVIDENCE_RECURSIVE:
        copy->as.recursive.body = substitute(evidence->as.recursive.body, variables, replacements);
        break;
    case EVIDENCE_TYPEABLE_APPLY:
        copy->as.typeable_apply.function = substitute(evidence->as.typeable_apply.function, variables, replacements);
        copy->as.typeable_apply.argument = substitute(evidence->as.typeable_apply.argument, variables, replacements);
        break;
    case EVIDENCE_TYPEABLE_CONSTRUCTOR:
    case EVIDENCE_TRIVIAL: break;
    }
    return copy;
}

Evidence *evidence_simplify(Desugarer *desugarer, Evidence *evidence) {
    evidence = evidence_resolve(evidence);
    if (evidence->kind != EVIDENCE_SUPERCLASS) return evidence;
    Evidence *subclass = evidence_simplify(desugarer, evidence->as.superclass.dictionary);
    if (subclass->kind != EVIDENCE_INSTANCE) return evidence;
    InstanceSuperclasses supers = checker_instance_superclasses(desugarer->checker, subclass->as.instance.instance);
    if (desugarer->compiler->errors.count) return evidence;
    Evidence *general = supers.superclasses.items[evidence->as.superclass.index];
    return evidence_simplify(desugarer, substitute(general, supers.dictionaries, subclass->as.instance.arguments));
}

/* Closed evidence */

static Constant *constant_at(Map *constants, const void *key) {
    Constant *constant = map_get(constants, key);
    if (!constant) map_put(constants, key, constant = NEW(Constant));
    return constant;
}

static Constant *constant_of(Desugarer *desugarer, Evidence *evidence);

static Constant *constant_applied(Desugarer *desugarer, Constant *function, Evidence *argument) {
    Constant *closed = function ? constant_of(desugarer, argument) : nullptr;
    return closed ? constant_at(&function->applied_to, closed) : nullptr;
}

/* Null when the evidence mentions a variable. */
static Constant *constant_of(Desugarer *desugarer, Evidence *evidence) {
    Constant *constant = map_get(&desugarer->constants, evidence);
    if (constant) return constant;
    Evidence *simple = evidence_simplify(desugarer, evidence);
    switch (simple->kind) {
    case EVIDENCE_VARIABLE:
    case EVIDENCE_RECURSIVE:
    case EVIDENCE_SUPERCLASS: return nullptr;
    case EVIDENCE_TRIVIAL: return constant_at(&desugarer->constants, desugarer);
    case EVIDENCE_TYPEABLE_CONSTRUCTOR: return constant_at(&desugarer->constants, simple->as.typeable_constructor);
    case EVIDENCE_INSTANCE:
        constant = constant_at(&desugarer->constants, simple->as.instance.instance);
        FOR_EACH (argument, simple->as.instance.arguments) constant = constant_applied(desugarer, constant, argument);
        break;
    case EVIDENCE_TYPEABLE_APPLY:
        constant = constant_applied(desugarer, constant_of(desugarer, simple->as.typeable_apply.function),
                                    simple->as.typeable_apply.argument);
        break;
    }
    map_put(&desugarer->constants, evidence, constant);
    return constant;
}

/* Typeable */

static CoreExpr *type_representation(Desugarer *desugarer, Code *code, Span span, Evidence *evidence) {
    Code inner = {};
    CoreExpr *method =
        dictionary_method(desugarer, &inner, evidence->class, 0, evidence_value(desugarer, &inner, span, evidence));
    CoreExpr *call = core_apply(span, method, VECTOR_OF(CoreExprs, atom_absent(span)));
    return code_allocate(code, "type", code_finish(&inner, call));
}

static CoreExpr *typeable_dictionary(Code *code, Class *class, CoreExpr *representation) {
    Span span = representation->span;
    CoreExpr *shared = code_allocate(code, "type", representation);
    CoreExpr *method = core_lambda(span, VECTOR_OF(CoreVars, variable_new("proxy", &rep_lazy, span)), shared);
    return core_construct(span, data_dictionary_constructor(class),
                          VECTOR_OF(CoreExprs, code_allocate(code, "typeRep#", method)));
}

static CoreExpr *typeable_constructor(Desugarer *desugarer, Code *code, Span span, Evidence *evidence) {
    TypeConstructor *type = evidence->as.typeable_constructor;
    CoreExpr *name = literal_address(span, type->module ? text_format("%s.%s", type->module, type->name) : type->name);
    return typeable_dictionary(code, evidence->class,
                               call_base(desugarer, span, "mkTypeRep", VECTOR_OF(CoreExprs, name)));
}

static CoreExpr *typeable_apply(Desugarer *desugarer, Code *code, Span span, Evidence *evidence) {
    CoreExpr *function =
        type_representation(desugarer, code, span, evidence_resolve(evidence->as.typeable_apply.function));
    CoreExpr *argument =
        type_representation(desugarer, code, span, evidence_resolve(evidence->as.typeable_apply.argument));
    return typeable_dictionary(code, evidence->class,
                               call_base(desugarer, span, "applyTypeRep", VECTOR_OF(CoreExprs, function, argument)));
}

/* Evidence as Core */

static CoreExpr *apply_instance(Desugarer *desugarer, Code *code, Span span, InstanceEvidence evidence) {
    CoreExprs arguments = {};
    FOR_EACH (argument, evidence.arguments) VECTOR_PUSH(arguments, evidence_atom(desugarer, code, span, argument));
    return core_apply(span, core_variable(span, reach_dictionary(desugarer, evidence.instance)->binder), arguments);
}

static CoreExpr *tie_knot(Desugarer *desugarer, Span span, TypedVar *self, Evidence *body) {
    CoreVar *binder = new_dictionary_variable(self->name, span);
    variable_bind(self, atom_of(binder));
    Code inner = {};
    CoreExpr *value = code_finish(&inner, evidence_value(desugarer, &inner, span, body));
    return core_let_recursive(span, VECTOR_OF(CoreBindings, {binder, value}), atom_of(binder));
}

static CoreExpr *build_evidence(Desugarer *desugarer, Code *code, Span span, Evidence *evidence) {
    switch (evidence->kind) {
    case EVIDENCE_VARIABLE: return binding_atom(desugarer, span, evidence->as.variable);
    case EVIDENCE_INSTANCE: return apply_instance(desugarer, code, span, evidence->as.instance);
    case EVIDENCE_SUPERCLASS: {
        Evidence *subclass = evidence_resolve(evidence->as.superclass.dictionary);
        return select_field(desugarer, code, subclass->class, evidence->as.superclass.index,
                            evidence_value(desugarer, code, span, subclass));
    }
    case EVIDENCE_RECURSIVE: return tie_knot(desugarer, span, evidence->as.recursive.self, evidence->as.recursive.body);
    case EVIDENCE_TYPEABLE_CONSTRUCTOR: return typeable_constructor(desugarer, code, span, evidence);
    case EVIDENCE_TYPEABLE_APPLY: return typeable_apply(desugarer, code, span, evidence);
    case EVIDENCE_TRIVIAL: return atom_absent(span);
    }
    INTERNAL_ERROR("corrupt evidence kind %d", (int)evidence->kind);
}

static CoreVar *define_constant(Desugarer *desugarer, Evidence *evidence) {
    Instance *instance = evidence->kind == EVIDENCE_INSTANCE ? evidence->as.instance.instance : nullptr;
    Code code = {};
    CoreExpr *value = code_finish(&code, build_evidence(desugarer, &code, (Span){}, evidence));
    if (value->kind == CORE_VARIABLE) return value->as.variable;
    CoreVar *binder = desugarer_define(desugarer, instance ? instance->module : desugarer->base_module,
                                       symbol_format("$d%s", instance ? instance->name : "Typeable"), value);
    if (instance) binder->span = value->span = instance->span;
    binder->is_dictionary = true;
    return binder;
}

CoreExpr *evidence_value(Desugarer *desugarer, Code *code, Span span, Evidence *evidence) {
    Constant *constant = constant_of(desugarer, evidence);
    evidence = evidence_simplify(desugarer, evidence);
    if (!constant || evidence->kind == EVIDENCE_TRIVIAL) return build_evidence(desugarer, code, span, evidence);
    if (!constant->binder) constant->binder = define_constant(desugarer, evidence);
    return core_variable(span, constant->binder);
}

CoreExpr *evidence_atom(Desugarer *desugarer, Code *code, Span span, Evidence *evidence) {
    Code inner = {};
    CoreExpr *value = code_suspend(code, span, &inner, evidence_value(desugarer, &inner, span, evidence));
    if (core_is_atom(value)) return value;
    CoreVar *binder =
        new_dictionary_variable(text_format("$d%s", evidence_resolve(evidence)->class->constructor->name), span);
    code_let(code, binder, value);
    return atom_of(binder);
}
