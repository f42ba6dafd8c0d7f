/* core/modules/fixity.c: from a chain of operators to a tree, after section 10.6 of the Haskell 2010 report. */
#include "core/modules/resolver.h"

#include "core/support/text.h"

typedef struct {
    const Name *name; /* Null for prefix minus */
    Fixity fixity;
} Operator;

typedef struct {
    Resolver *resolver;
    const OperatorRules *rules;
    Operation *next, *last;
    const Operation *outermost; /* whose operator was combined last */
    bool has_failed;
} Chain;

static const Operator prefix_minus = {nullptr, {ASSOCIATES_LEFT, 6}};

static Operator operator_after(const Operation *operation) {
    const Name *name = &operation->symbol.name;
    return (Operator){name, name->entity ? name->entity->fixity : (Fixity){ASSOCIATES_LEFT, 9}};
}

static const char *describe(Operator operator) {
    static const char *const keywords[] = {
        [ASSOCIATES_LEFT] = "infixl", [ASSOCIATES_RIGHT] = "infixr", [ASSOCIATES_NEITHER] = "infix"};
    return text_format("%s`%s` (%s %d)", operator.name ? "" : "prefix ",
                       operator.name ? name_describe(*operator.name) : "-", keywords[operator.fixity.associativity],
                       operator.fixity.precedence);
}

static void report_clash(Chain *chain, Span span, Operator left, Operator right) {
    if (!chain->has_failed)
        diagnostic_error(chain->resolver->compiler, span, "%s cannot follow %s without parentheses", describe(right),
                         describe(left));
    chain->has_failed = true;
}

static void *parse_operand(Chain *chain, Operator left);

static void *parse_negation(Chain *chain, Operator left) {
    Span minus = chain->next->minus;
    if (left.fixity.precedence >= prefix_minus.fixity.precedence) report_clash(chain, minus, left, prefix_minus);
    chain->next->minus = (Span){};
    void *operand = parse_operand(chain, prefix_minus);
    chain->outermost = nullptr;
    return chain->rules->negate(minus, operand);
}

/* As much as binds to the right of `left`. */
static void *parse_operand(Chain *chain, Operator left) {
    void *operand = chain->next->minus.source ? parse_negation(chain, left) : chain->next->operand;
    while (chain->next != chain->last) {
        const Operation *operation = chain->next;
        Operator right = operator_after(operation);
        Associativity side = right.fixity.associativity;
        if (left.fixity.precedence > right.fixity.precedence) break;
        if (left.fixity.precedence == right.fixity.precedence) {
            if (side != left.fixity.associativity || side == ASSOCIATES_NEITHER)
                report_clash(chain, operation->symbol.span, left, right);
            else if (side == ASSOCIATES_LEFT)
                break;
        }
        chain->next++;
        void *other = parse_operand(chain, right);
        operand = chain->rules->combine(chain->resolver, operand, operation->symbol, other);
        chain->outermost = operation;
    }
    return operand;
}

void *resolve_operators(Resolver *resolver, Operations operations, const OperatorRules *rules) {
    Operation *first = operations.items, *last = &VECTOR_LAST(operations);
    Chain chain = {.resolver = resolver, .rules = rules, .next = first, .last = last};
    for (Operation *operation = first; operation != last; operation++)
        chain.has_failed |= !resolve_name(resolver, rules->space, &operation->symbol.name, operation->symbol.span);
    void *tree = parse_operand(&chain, (Operator){nullptr, {ASSOCIATES_NEITHER, -1}});

    const Operation *section = !first->operand ? first : !last->operand ? last - 1 : nullptr;
    if (section && section != chain.outermost && !chain.has_failed)
        diagnostic_error(
            resolver->compiler, section->symbol.span,
            "the operand of this section needs parentheses, since %s binds more tightly than the operators in it",
            describe(operator_after(section)));
    return tree;
}
