#include "core/types/report.h"

#include "core/derive/derive.h"
#include "core/support/text.h"
#include "core/types/equality.h"
#include "core/types/instances.h"
#include "core/types/print.h"
#include "core/types/unify.h"

typedef struct Mismatch {
    Subject subject;
    Type *expected, *actual;
    Clash clash;
    ArgumentSite argument;
} Mismatch;

typedef struct {
    Checker *checker;
    TypeNames names;
    Text text;
} Message;

static const char *show(Message *message, Type *type) { return type_describe_with(&message->names, type); }

static const char *plural(uint32_t count) { return count == 1 ? "" : "s"; }

static void record(Checker *checker, Mismatch mismatch) {
    checker->scope.owner->has_mismatch = true;
    VECTOR_PUSH(checker->mismatches, memory_copy(&mismatch, sizeof mismatch));
}

bool report_unify(Checker *checker, Subject subject, Type *expected, Type *actual) {
    checker->compared = subject.span;
    Clash clash = unify_types(checker, expected, actual);
    if (clash.kind) record(checker, (Mismatch){subject, expected, actual, clash, checker->argument});
    return !clash.kind;
}

void report_arity(Checker *checker, Subject subject, Type *type) {
    record(checker, (Mismatch){.subject = subject, .expected = type, .actual = type});
}

void report_error(Checker *checker, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnostic_error(checker->compiler, span, "%s", text_format_list(format, arguments));
    va_end(arguments);
    checker->scope.owner->has_mismatch = true;
}

/* Mismatches */

static uint32_t count_parameters(Type *type) {
    uint32_t count = 0;
    for (Type *parameter; type_split_function(type_without_forall(type), &parameter, &type);) count++;
    return count;
}

static bool is_library_type(Type *type, const char *name) {
    TypeConstructor *constructor = type_constructor_of(type);
    return constructor && constructor_is_library(constructor, name);
}

static bool is_integral(Type *type) { return is_library_type(type, "Int") || is_library_type(type, "Integer"); }

static bool is_floating(Type *type) { return is_library_type(type, "Double") || is_library_type(type, "Float"); }

/* Whether `outer` is `T inner`, for the library's type of that name. */
static bool wraps(Type *outer, const char *name, Type *inner) {
    return is_library_type(outer, name) && type_resolve(outer)->kind == TYPE_APPLY &&
           unify_match(type_resolve(outer)->as.apply.argument, inner, (Types){}, nullptr) != FIT_NEVER;
}

static const char *hint_for(const Mismatch *mismatch) {
    Type *expected = mismatch->expected, *actual = mismatch->actual;
    if (mismatch->subject.kind == SUBJECT_RECURSION)
        return "give it a signature, which shows the call that is at fault or else allows it";
    if (mismatch->subject.kind == SUBJECT_NUMBER && is_library_type(expected, "Int#"))
        return "an `Int#` is written like `1#`";
    if (mismatch->subject.kind == SUBJECT_NUMBER && is_library_type(expected, "Double#"))
        return "a `Double#` is written like `1.0##`";
    if (mismatch->subject.kind != SUBJECT_EXPRESSION || mismatch->clash.kind != CLASH_SHAPE) return nullptr;
    if (mismatch->subject.name && count_parameters(actual) > count_parameters(expected))
        return text_format("`%s` may need more arguments", mismatch->subject.name);
    if (mismatch->subject.name && count_parameters(actual) < count_parameters(expected) && mismatch->subject.count)
        return text_format("`%s` may have too many arguments", mismatch->subject.name);
    if (is_integral(actual) && (is_integral(expected) || is_floating(expected)))
        return "convert it with `fromIntegral`";
    if (is_floating(actual) && is_integral(expected)) return "convert it with `round`, `floor` or `truncate`";
    if (is_floating(actual) && is_floating(expected)) return "convert it with `realToFrac`";
    if ((is_integral(actual) || is_floating(actual)) && is_library_type(expected, "[]") &&
        is_library_type(type_arguments(expected).items[0], "Char"))
        return "turn it into text with `show`";
    if (wraps(actual, "IO", expected))
        return "this is an action; run it in a `do` block, and name its result with `<-`";
    if (wraps(expected, "IO", actual) && !is_library_type(actual, "IO"))
        return "make it an action with `pure`, or name it with `let`";
    if (wraps(actual, "Maybe", expected)) return "it may be `Nothing`; take it apart with `case` or `maybe`";
    return nullptr;
}

static void explain_variable(Message *message, Type *type) {
    type = type_resolve(type);
    if (type->kind != TYPE_VARIABLE || !type->as.variable.binder) return;
    text_print(&message->text, "\n`%s` stands for any type: it is bound by ", show(message, type));
    text_print(&message->text, type->as.variable.binder, type->as.variable.owner);
}

static void explain_shapes(Message *message, const Mismatch *mismatch) {
    Type *left = mismatch->clash.left, *right = mismatch->clash.right;
    if (type_resolve(left) != type_resolve(mismatch->expected)) {
        const char *first = show(message, left);
        text_print(&message->text, "\n`%s` and `%s` differ", first, show(message, right));
    }
    explain_variable(message, left);
    explain_variable(message, right);
}

static void explain_clash(Message *message, const Mismatch *mismatch) {
    Text *text = &message->text;
    const char *unknown = show(message, mismatch->clash.left), *culprit = show(message, mismatch->clash.right);
    switch (mismatch->clash.kind) {
    case CLASH_NONE: break;
    case CLASH_SHAPE: explain_shapes(message, mismatch); break;
    case CLASH_INFINITE: text_print(text, "\nthat would need the infinite type `%s` = `%s`", unknown, culprit); break;
    case CLASH_ESCAPE:
        text_print(text, "\nthe type variable `%s` would escape its scope", culprit);
        explain_variable(message, mismatch->clash.right);
        break;
    case CLASH_UNLIFTED:
        text_print(text, "\n`%s` is unlifted, and a type variable stands only for lifted types", culprit);
        break;
    case CLASH_POLYMORPHIC:
        text_print(text, "\na type variable cannot stand for a type with a `forall` or a context in it");
        text_print(text, "\nhint: apply the function to its polymorphic argument directly, or give a signature");
        break;
    }
}

static void explain_argument(Message *message, const Mismatch *mismatch) {
    static const char *const ordinals[] = {"first", "second", "third", "fourth", "fifth", "sixth"};
    ArgumentSite site = mismatch->argument;
    if (!site.function || site.span.start != mismatch->subject.span.start ||
        site.span.end != mismatch->subject.span.end)
        return;
    if (site.label)
        text_print(&message->text, "\nin the field `%s` of `%s`", site.label, site.function);
    else if (site.number > COUNT_OF(ordinals))
        text_print(&message->text, "\nin argument %u of `%s`", site.number, site.function);
    else
        text_print(&message->text, "\nin the %s argument of `%s`", ordinals[site.number - 1], site.function);
}

static void describe_arity(Message *message, const Mismatch *mismatch) {
    Subject subject = mismatch->subject;
    bool is_call = subject.kind == SUBJECT_ARGUMENTS;
    uint32_t arity = count_parameters(mismatch->actual);
    if (subject.name)
        text_print(&message->text, "`%s`", subject.name);
    else
        text_append(&message->text, is_call ? "this expression" : "this function");
    text_print(&message->text, is_call ? " is given %u argument%s" : " is defined with %u parameter%s", subject.count,
               plural(subject.count));
    text_print(&message->text, ", but %s `%s` ", is_call || subject.name ? "its type" : "the expected type",
               show(message, mismatch->actual));
    if (arity)
        text_print(&message->text, "has only %u", arity);
    else
        text_append(&message->text, "is not a function");
    explain_variable(message, type_without_forall(mismatch->actual));
}

static void describe_mismatch(Message *message, const Mismatch *mismatch) {
    Subject subject = mismatch->subject;
    Text *text = &message->text;
    const char *expected = show(message, mismatch->expected), *actual = show(message, mismatch->actual);
    switch (subject.kind) {
    case SUBJECT_ARGUMENTS:
    case SUBJECT_PARAMETERS: describe_arity(message, mismatch); return;
    case SUBJECT_EXPRESSION:
        text_print(text, "expected type `%s`, but ", expected);
        if (!subject.name)
            text_append(text, "this");
        else
            text_print(text, subject.count ? "this use of `%s`" : "`%s`", subject.name);
        text_print(text, " has type `%s`", actual);
        break;
    case SUBJECT_PATTERN:
        text_print(text, "this pattern has type `%s`, but is matched against a value of type `%s`", actual, expected);
        break;
    case SUBJECT_NUMBER: text_print(text, "expected type `%s`, but this number is overloaded", expected); break;
    case SUBJECT_STATEMENT:
        text_print(text, "expected type `%s`, but a `do` block is an action, of a type like `IO a`", expected);
        break;
    case SUBJECT_RECURSION:
        text_print(text, "`%s` is defined at type `%s`, but calls itself at type `%s`", subject.name, actual, expected);
        break;
    case SUBJECT_DEPENDENCY:
        text_print(text, "a functional dependency of `%s` calls for the type `%s`, but here it is `%s`", subject.name,
                   expected, actual);
        break;
    }
    explain_clash(message, mismatch);
    explain_argument(message, mismatch);
    if (hint_for(mismatch)) text_print(text, "\nhint: %s", hint_for(mismatch));
}

/* Constraints */

static void describe_origin(Message *message, Wanted *wanted) {
    text_append(&message->text, ", which ");
    text_print(&message->text, wanted->origin.what, wanted->origin.name);
    text_append(&message->text, " needs");
    if (wanted->root) text_print(&message->text, " for `%s`", show(message, wanted->root->constraint));
}

void report_endless(Checker *checker, Wanted *wanted) {
    report_error(checker, wanted->origin.span, "the instances for `%s` lead from one to another without end",
                 type_describe(wanted->constraint));
}

static Type *first_leaf(Type *constraint, TypeKind kind) {
    Types leaves = type_free_leaves(VECTOR_OF(Types, constraint));
    FOR_EACH (leaf, leaves)
        if (leaf->kind == kind) return leaf;
    return nullptr;
}

static void hint_missing_instance(Message *message, Wanted *wanted) {
    Types arguments = type_arguments(wanted->constraint);
    if (!arguments.count) return;
    Text *text = &message->text;
    Type *type = VECTOR_LAST(arguments), *head = type_head(type);
    TypeConstructor *class = wanted->evidence->class->constructor, *data = type_constructor_of(type);
    bool is_fractional = constructor_is_library(class, "Fractional") || constructor_is_library(class, "Floating");
    if (head->kind == TYPE_VARIABLE && head->as.variable.binder) {
        text_print(text, "\nhint: add `%s` to the context of ", show(message, wanted->constraint));
        text_print(text, head->as.variable.binder, head->as.variable.owner);
    } else if (data && data->sort == SORT_FUNCTION) {
        text_append(text, "\nhint: a function may have too few arguments, or a value too many");
    } else if (is_fractional && is_integral(type)) {
        text_append(text, "\nhint: convert with `fromIntegral`, or divide whole numbers with `div`");
    } else if (data && span_is_users(data->span) && derive_is_stock(class->entity)) {
        text_print(text, "\nhint: add `deriving %s` to the declaration of `%s`", class->name, data->name);
    }
}

static void describe_unsolved(Message *message, Wanted *wanted, InstanceSearch search) {
    const char *constraint = show(message, wanted->constraint);
    text_print(&message->text, search.matches.count ? "several instances match `%s`" : "no instance for `%s`",
               constraint);
    describe_origin(message, wanted);
    FOR_EACH (instance, search.matches)
        text_print(&message->text, "\n`%s`, at %s", type_describe(instance_head(instance)),
                   span_describe(instance->span));
    if (search.matches.count)
        text_append(&message->text, "\nhint: mark the more specific one {-# OVERLAPPING #-}");
    else
        hint_missing_instance(message, wanted);
}

static void describe_unequal(Message *message, Types sides) {
    text_print(&message->text, "expected type `%s`", show(message, sides.items[0]));
    text_print(&message->text, ", but this has type `%s`", show(message, sides.items[1]));
    FOR_EACH (side, sides)
        if (type_is_family_call(side))
            text_print(&message->text, "\nthe equations of its family do not say what `%s` is", show(message, side));
}

void report_irregular(Checker *checker, Span span, Symbol name, Wanted *wanted) {
    if (checker->scope.owner->has_mismatch) return;
    Message message = {.checker = checker};
    text_print(&message.text, "no instance for `%s` in the definition of `%s`\n", show(&message, wanted->constraint),
               name);
    text_print(&message.text, wanted->origin.what, wanted->origin.name);
    text_print(&message.text, ", at %s, needs it", span_describe(wanted->origin.span));
    hint_missing_instance(&message, wanted);
    report_error(checker, span, "%s", text_string(&message.text));
}

static void describe_ambiguous(Message *message, Wanted *wanted, Type *unknown) {
    text_print(&message->text, "the type `%s` is ambiguous", show(message, unknown));
    text_print(&message->text, " in `%s`", show(message, wanted->constraint));
    describe_origin(message, wanted);
    text_append(&message->text, "\nhint: say which type is meant, with an annotation or a signature");
}

/* The unknown whose solution might have let an instance match, or null. */
static Type *ambiguous_unknown(Wanted *wanted, InstanceSearch search) {
    return search.may_change ? first_leaf(wanted->constraint, TYPE_UNKNOWN) : nullptr;
}

static bool is_repeated(Wanted *wanted, Wanteds reported) {
    FOR_EACH (other, reported)
        if (other->scope.owner == wanted->scope.owner && type_equal(other->constraint, wanted->constraint)) return true;
    return false;
}

enum { MOST_UNSOLVED_REPORTS = 100 };

static void report_missing(Checker *checker, Wanteds unsolved) {
    Wanteds reported = {};
    FOR_EACH (wanted, unsolved) {
        if (reported.count == MOST_UNSOLVED_REPORTS) return;
        if (wanted->scope.owner->has_mismatch || is_repeated(wanted, reported)) continue;
        InstanceSearch search = instance_search(checker, wanted->constraint);
        bool is_equality = equality_is_constraint(wanted->constraint);
        if (!is_equality && ambiguous_unknown(wanted, search)) continue;
        Message message = {.checker = checker};
        if (is_equality)
            describe_unequal(&message, type_arguments(wanted->constraint));
        else
            describe_unsolved(&message, wanted, search);
        diagnostic_error(checker->compiler, wanted->origin.span, "%s", text_string(&message.text));
        VECTOR_PUSH(reported, wanted);
    }
}

static void report_ambiguous(Checker *checker, Wanteds unsolved) {
    Map reported = {};
    FOR_EACH (wanted, unsolved) {
        Type *unknown = first_leaf(wanted->constraint, TYPE_UNKNOWN);
        if (!unknown || map_get(&reported, unknown)) continue;
        map_put(&reported, unknown, wanted);
        Message message = {.checker = checker};
        describe_ambiguous(&message, wanted, unknown);
        diagnostic_error(checker->compiler, wanted->origin.span, "%s", text_string(&message.text));
    }
}

/* Whether a mismatch only repeats, for a larger expression, the one that was found just before it. */
static bool is_echo(const Mismatch *outer, const Mismatch *inner) {
    Span large = outer->subject.span, small = inner->subject.span;
    Clash ours = outer->clash, theirs = inner->clash;
    if (!ours.kind || !theirs.kind || large.start > small.start || large.end < small.end) return false;
    return (type_equal(ours.left, theirs.left) && type_equal(ours.right, theirs.right)) ||
           (type_equal(ours.left, theirs.right) && type_equal(ours.right, theirs.left));
}

void report_all(Checker *checker, Wanteds unsolved) {
    FOR_INDEX (i, checker->mismatches) {
        Mismatch *mismatch = checker->mismatches.items[i];
        if (i && is_echo(mismatch, checker->mismatches.items[i - 1])) continue;
        Message message = {.checker = checker};
        describe_mismatch(&message, mismatch);
        diagnostic_error(checker->compiler, mismatch->subject.span, "%s", text_string(&message.text));
    }
    checker->mismatches.count = 0;
    report_missing(checker, unsolved);
    /* Any other mistake may leave types undetermined. */
    if (!checker->compiler->errors.count) report_ambiguous(checker, unsolved);
}
