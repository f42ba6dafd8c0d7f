#include "core/syntax/extension.h"

#include "core/support/memory.h"
#include "core/support/spelling.h"

#include <string.h>

#define ON(id) ((Extensions)1 << EXTENSION_##id)

typedef enum { DEFAULT_HASKELL, DEFAULT_CORE, DEFAULT_OPTIONAL } Default;

static const struct {
    const char *name;
    Default on_by;
} extensions[] = {
#define EXTENSION(id, name, default) {name, DEFAULT_##default},
#include "core/syntax/extensions.def"
#undef EXTENSION
};
static_assert(COUNT_OF(extensions) <= 64, "a set of extensions is one word");

/* What a name turns on besides itself. Some have no other effect, or none at all since we always allow what they ask.
 */
static const struct {
    const char *name;
    Extensions implied;
} implications[] = {
    {"ConstrainedClassMethods", 0},
    {"ConstraintKinds", 0},
    {"DatatypeContexts", 0},
    {"DeriveDataTypeable", 0},
    {"DeriveGeneric", 0},
    {"DeriveTraversable", ON(DERIVE_FUNCTOR) | ON(DERIVE_FOLDABLE)},
    {"DerivingVia", ON(DERIVING_STRATEGIES)},
    {"DisambiguateRecordFields", 0},
    {"DoAndIfThenElse", 0},
    {"EmptyDataDecls", 0},
    {"EmptyDataDeriving", 0},
    {"ExistentialQuantification", ON(EXPLICIT_FOR_ALL)},
    {"ExplicitNamespaces", 0},
    {"FunctionalDependencies", ON(MULTI_PARAM_TYPE_CLASSES)},
    {"GADTs", ON(GADT_SYNTAX) | ON(EXISTENTIAL_QUANTIFICATION) | ON(MONO_LOCAL_BINDS)},
    {"GeneralisedNewtypeDeriving", ON(GENERALIZED_NEWTYPE_DERIVING)},
    {"GlasgowExts", ON(DERIVE_FOLDABLE) | ON(DERIVE_FUNCTOR) | ON(DERIVE_TRAVERSABLE) | ON(EXISTENTIAL_QUANTIFICATION) |
                        ON(EXPLICIT_FOR_ALL) | ON(FLEXIBLE_CONTEXTS) | ON(FLEXIBLE_INSTANCES) |
                        ON(FUNCTIONAL_DEPENDENCIES) | ON(GENERALIZED_NEWTYPE_DERIVING) | ON(KIND_SIGNATURES) |
                        ON(MAGIC_HASH) | ON(MULTI_PARAM_TYPE_CLASSES) | ON(RANK_N_TYPES) | ON(SCOPED_TYPE_VARIABLES) |
                        ON(STANDALONE_DERIVING) | ON(TYPE_OPERATORS) | ON(UNBOXED_TUPLES) | ON(UNICODE_SYNTAX)},
    {"Haskell2010", 0},
    {"Haskell98", ON(N_PLUS_K_PATTERNS)},
    {"IncoherentInstances", ON(OVERLAPPING_INSTANCES)},
    {"LiberalTypeSynonyms", ON(EXPLICIT_FOR_ALL)},
    {"NullaryTypeClasses", ON(MULTI_PARAM_TYPE_CLASSES)},
    {"PatternGuards", 0},
    {"PatternSignatures", ON(SCOPED_TYPE_VARIABLES) | ON(EXPLICIT_FOR_ALL)},
    {"PolyKinds", ON(KIND_SIGNATURES)},
    {"PolymorphicComponents", ON(RANK_N_TYPES) | ON(EXPLICIT_FOR_ALL)},
    {"PostfixOperators", 0},
    {"Rank2Types", ON(RANK_N_TYPES) | ON(EXPLICIT_FOR_ALL)},
    {"RankNTypes", ON(EXPLICIT_FOR_ALL)},
    {"RecordPuns", ON(NAMED_FIELD_PUNS)},
    {"RelaxedPolyRec", 0},
    {"Safe", 0},
    {"ScopedTypeVariables", ON(EXPLICIT_FOR_ALL)},
    {"StarIsType", 0},
    {"Strict", ON(STRICT_DATA)},
    {"StrictUnboxedTuples", ON(UNBOXED_TUPLES) | ON(UNLIFTED_NEWTYPES)},
    {"TraditionalRecordSyntax", 0},
    {"Trustworthy", 0},
    {"TypeFamilies", ON(KIND_SIGNATURES) | ON(MONO_LOCAL_BINDS)},
    {"TypeSynonymInstances", 0},
    {"UnliftedFFITypes", 0},
    {"Unsafe", 0},
};

const char *extension_name(Extension extension) { return extensions[extension].name; }

static Extensions extensions_up_to(Default level) {
    Extensions set = 0;
    for (size_t i = 0; i < COUNT_OF(extensions); i++) set |= (Extensions)(extensions[i].on_by <= level) << i;
    return set;
}

Extensions extensions_of_haskell() { return extensions_up_to(DEFAULT_HASKELL); }

Extensions extensions_of_core() { return extensions_up_to(DEFAULT_CORE); }

static bool find_extension(const char *name, Extensions *itself, Extensions *implied) {
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (!strcmp(extensions[i].name, name)) *itself = (Extensions)1 << i;
    for (size_t i = 0; i < COUNT_OF(implications); i++)
        if (!strcmp(implications[i].name, name)) {
            *implied = implications[i].implied;
            return true;
        }
    return *itself != 0;
}

bool extensions_apply(Extensions *set, const char *name) {
    Extensions itself = 0, implied = 0;
    if (find_extension(name, &itself, &implied)) {
        *set |= itself | implied;
        return true;
    }
    if (strncmp(name, "No", 2) || !find_extension(name + 2, &itself, &implied)) return false;
    *set &= ~itself;
    return true;
}

const char *extension_suggest(const char *name) {
    Spelling spelling = {.written = name};
    for (size_t i = 0; i < COUNT_OF(extensions); i++) spelling_consider(&spelling, extensions[i].name);
    for (size_t i = 0; i < COUNT_OF(implications); i++) spelling_consider(&spelling, implications[i].name);
    return spelling.best;
}
