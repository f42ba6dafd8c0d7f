#include "core/types/defaulting.h"

#include "core/types/instances.h"
#include "core/types/kind.h"
#include "core/types/print.h"
#include "core/types/signature.h"
#include "core/types/solve.h"
#include "core/types/unify.h"

typedef enum { CLASS_OTHER, CLASS_STANDARD, CLASS_INTERACTIVE, CLASS_NUMERIC } ClassRole;

static ClassRole role_of(Class *class) {
    static const struct {
        const char *name;
        ClassRole role;
    } roles[] = {
        {"Num", CLASS_NUMERIC},       {"Integral", CLASS_NUMERIC},     {"Fractional", CLASS_NUMERIC},
        {"Floating", CLASS_NUMERIC},  {"Real", CLASS_NUMERIC},         {"RealFrac", CLASS_NUMERIC},
        {"RealFloat", CLASS_NUMERIC}, {"Show", CLASS_INTERACTIVE},     {"Eq", CLASS_INTERACTIVE},
        {"Ord", CLASS_INTERACTIVE},   {"Foldable", CLASS_INTERACTIVE}, {"Traversable", CLASS_INTERACTIVE},
        {"Enum", CLASS_STANDARD},     {"Ix", CLASS_STANDARD},          {"Bounded", CLASS_STANDARD},
        {"Read", CLASS_STANDARD},     {"IsString", CLASS_STANDARD},    {"Semigroup", CLASS_STANDARD},
        {"Monoid", CLASS_STANDARD},
    };
    for (size_t i = 0; i < COUNT_OF(roles); i++)
        if (constructor_is_library(class->constructor, roles[i].name)) return roles[i].role;
    return CLASS_OTHER;
}

static bool has_instance(Checker *checker, Class *class, Type *type) {
    InstanceSearch search = instance_search(checker, type_apply(class->constructor->type, type));
    return search.matches.count == 1 || constructor_is_library(class->constructor, "Typeable");
}

void defaulting_check_declaration(Checker *checker, Module *module) {
    if (!module->has_defaults) return;
    Types *defaults = module->typing = NEW(Types);
    bool is_extended = checker_allows(checker, EXTENSION_EXTENDED_DEFAULT_RULES);
    FOR_EACH (written, module->defaults) {
        KindInference inference = {.checker = checker};
        kind_check(&inference, written, is_extended ? &kind_any : &kind_lifted);
        if (!kind_finish(&inference)) continue;
        Type *type = signature_convert_monotype(checker, written);
        if (is_extended || has_instance(checker, checker_base_type(checker, "Num")->class, type))
            VECTOR_PUSH(*defaults, type);
        else
            diagnostic_error(checker->compiler, written->span, "the default type `%s` is not an instance of `Num`",
                             type_describe(type));
    }
}

/* All that is wanted of one unknown. */
typedef struct {
    Type *unknown;
    Module *module;
    VECTOR(Class *) classes;
    bool is_entangled; /* it is also part of a constraint that is not just a class applied to it */
} Ambiguity;
typedef VECTOR(Ambiguity *) Ambiguities;

static void add_class(Ambiguity *ambiguity, Class *class) {
    FOR_EACH (known, ambiguity->classes)
        if (known == class) return;
    VECTOR_PUSH(ambiguity->classes, class);
}

static Ambiguities find_ambiguities(Wanteds stuck) {
    Ambiguities ambiguities = {};
    Map by_unknown = {};
    FOR_EACH (wanted, stuck) {
        if (wanted->scope.owner->has_mismatch) continue; /* a default would only obscure the message */
        Types arguments = type_arguments(wanted->constraint), leaves = type_free_leaves(arguments);
        FOR_EACH (leaf, leaves) {
            if (leaf->kind != TYPE_UNKNOWN) continue;
            Ambiguity *ambiguity = map_get(&by_unknown, leaf);
            if (!ambiguity) {
                ambiguity = MAKE(Ambiguity, leaf, .module = wanted->scope.owner->module);
                map_put(&by_unknown, leaf, ambiguity);
                VECTOR_PUSH(ambiguities, ambiguity);
            }
            if (arguments.count == 1 && type_equal(arguments.items[0], leaf))
                add_class(ambiguity, wanted->evidence->class);
            else
                ambiguity->is_entangled = true;
        }
    }
    return ambiguities;
}

static bool may_default(const Ambiguity *ambiguity, bool is_extended) {
    bool is_called_for = false, is_standard = !ambiguity->is_entangled;
    FOR_EACH (class, ambiguity->classes) {
        ClassRole role = role_of(class);
        is_called_for |= role == CLASS_NUMERIC || (is_extended && role == CLASS_INTERACTIVE);
        is_standard &= role != CLASS_OTHER;
    }
    return is_called_for && (is_standard || is_extended);
}

static Types default_types(Checker *checker, Module *module, bool is_extended) {
    if (module->typing) return *(Types *)module->typing;
    Type *integer = constructor_base(checker, "Integer"), *real = constructor_base(checker, "Double");
    if (is_extended) return VECTOR_OF(Types, constructor_unit(checker), checker_list(checker)->type, integer, real);
    return VECTOR_OF(Types, integer, real);
}

static bool apply_default(Checker *checker, Ambiguity *ambiguity) {
    bool is_extended = extension_is_on(ambiguity->module->extensions, EXTENSION_EXTENDED_DEFAULT_RULES);
    if (!may_default(ambiguity, is_extended)) return false;
    Types candidates = default_types(checker, ambiguity->module, is_extended);
    FOR_EACH (candidate, candidates) {
        bool suits = true;
        FOR_EACH (class, ambiguity->classes) suits = suits && has_instance(checker, class, candidate);
        if (suits) return !unify_types(checker, ambiguity->unknown, candidate).kind;
    }
    return false;
}

static Wanteds solve_with_defaults(Checker *checker, Wanteds stuck) {
    for (bool has_defaulted = true; has_defaulted;) {
        stuck = solve_simplify(checker, stuck);
        Ambiguities ambiguities = find_ambiguities(stuck);
        has_defaulted = false;
        FOR_EACH (ambiguity, ambiguities) has_defaulted |= apply_default(checker, ambiguity);
    }
    return stuck;
}

Wanteds defaulting_solve_all(Checker *checker) {
    Wanteds stuck = solve_with_defaults(checker, solve_simplify_since(checker, 0));
    checker->is_last_resort = true;
    stuck = solve_with_defaults(checker, stuck);
    checker->is_last_resort = false;
    return stuck;
}
