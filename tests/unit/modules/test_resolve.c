#include "core/modules/resolve.h"

#include "tests/unit/syntax/refusal.h"

static Module *load(Compiler *compiler, const char *text) {
    return module_load_root(compiler, unit_write_file("Main.core", text));
}

static void check_refusals(const Refusal *refusals, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Compiler *compiler = unit_compiler();
        load(compiler, refusals[i].program);
        check_refusal(compiler, refusals[i]);
    }
}

static const Expr *first_body(const char *text) {
    Module *module = load(unit_compiler(), text);
    ck_assert_ptr_nonnull(module);
    return module->values.items[0]->as.binding->clauses.items[0]->bodies.items[0].body;
}

/* Names, applications and negations, in prefix form. */
static const char *show(const Expr *expr) {
    if (expr->kind == EXPR_NAME) return expr->as.name.entity->name;
    if (expr->kind == EXPR_NEGATE) return text_format("(negate %s)", show(expr->as.negated));
    if (expr->kind == EXPR_RIGHT_SECTION)
        return text_format("(%s _ %s)", show(expr->as.section.function), show(expr->as.section.operand));
    const char *text = show(expr->as.apply.function);
    FOR_EACH (argument, expr->as.apply.arguments) text = text_format("%s %s", text, show(argument));
    return text_format("(%s)", text);
}

static const char *show_groups(BindingGroups groups) {
    Text text = {};
    FOR_EACH (group, groups) {
        FOR_EACH (binding, group->bindings) text_append(&text, binding->name.text);
        text_append(&text, " ");
    }
    return text_string(&text);
}

TEST(operators_follow_their_fixities) {
    ck_assert_str_eq(show(first_body("f a b = - a ^ b * a - b : a : b")), "(: (- (negate (* (^ a b) a)) b) (: a b))");
    ck_assert_str_eq(show(first_body("f a b = (+ a * b) (a - b -)")), "((+ _ (* a b)) (- (- a b)))");
    ck_assert_str_eq(show(first_body("f a b = a + b + a where { infixr 1 +; (+) = a }")), "(+ a (+ b a))");
}

TEST(a_signature_breaks_a_group) {
    Module *module = load(unit_compiler(), "a = b\nb = c\nc :: ()\nc = a\nd = e\ne = d");
    ck_assert_str_eq(show_groups(module->groups), "b a c de ");
}

TEST(a_block_is_split_into_components) {
    const Block *block = first_body("f = let { a :: (); a = b; b = const a c; c = () } in a")->as.let.block;
    ck_assert_uint_eq(block->components.count, 2);
    ck_assert(!block->components.items[0].is_recursive && block->components.items[1].is_recursive);
    ck_assert_str_eq(show_groups(block->components.items[1].groups), "b a ");
}

TEST(only_an_explicit_forall_scopes_over_the_body) {
    ck_assert_int_eq(first_body("f :: forall a. a -> a\nf x = x :: a")->as.typed.type->kind, TYPE_EXPR_VARIABLE);
    ck_assert_int_eq(first_body("f :: a -> a\nf x = x :: a")->as.typed.type->kind, TYPE_EXPR_FORALL);
}

TEST(the_library_is_read_only_when_reached) {
    Compiler *compiler = unit_compiler();
    load(compiler, "");
    Entity *reverse = base_value(compiler, "reverse");
    ck_assert_ptr_null(reverse->as.binding);
    ck_assert_ptr_eq(resolve_binding(compiler, reverse)->name.entity, reverse);
    ck_assert_uint_eq(resolve_signature(compiler, reverse)->as.forall->binders.count, 1);
}

TEST(every_primop_has_a_signature) {
    Compiler *compiler = unit_compiler();
    load(compiler, "");
    for (PrimopId id = 0; id < PRIMOP_FOREIGN; id++)
        ck_assert_msg(resolve_signature(compiler, base_value(compiler, primop_get(id)->name)), "%s",
                      primop_get(id)->name);
    ck_assert_uint_eq(base_type(compiler, "State#")->as.primitive_type.arity, 1);
}

TEST(unknown_names_get_hints) {
    static const Refusal refusals[] = {
        {"f total = totl", "1:11: the variable `totl` is not in scope\ndid you mean `total`?"},
        {"x = Jsut", "1:5: the constructor `Jsut` is not in scope\ndid you mean `Just`?"},
        {"x = newIORef",
         "1:5: the variable `newIORef` is not in scope\nData.IORef exports it: add `import Data.IORef`"},
        {"import qualified Data.Char as C\nx = ord", "2:5: the variable `ord` is not in scope\ndid you mean `C.ord`?"},
        {"x = M.map", "1:5: the variable `M.map` is not in scope\nno module is imported as M"},
        {"data T = T a", "1:12: the type variable `a` is not in scope"},
        {"f :: forall a. a -> b\nf = f", "1:21: the type variable `b` is not in scope"},
        {"lenght :: Int\nlength = 1",
         "1:1: `lenght` has a signature, but no definition beside it\ndid you mean `length`?"},
        {"instance Show () where { shwo = 1 }",
         "1:26: `shwo` is not a method of the class `Show`\ndid you mean `show`?"},
    };
    check_refusals(refusals, COUNT_OF(refusals));
}

TEST(ill_formed_declarations_are_refused) {
    static const Refusal refusals[] = {
        {"f 1 = 1\ng = 1\nf 2 = 2", "3:1: `f` is defined twice"},
        {"f (x, x) = 1", "1:7: `x` is defined twice"},
        {"f 1 = 1\nf 1 2 = 2", "2:1: this equation of `f` has 2 arguments, but the first has 1"},
        {"map = 1\nx = map", "2:5: `map` is ambiguous"},
        {"f (Just a b) = 1", "1:4: the constructor `Just` takes 1 field, but this pattern has 2"},
        {"x = 1 == 2 == 3", "1:12: `==` (infix 4) cannot follow `==` (infix 4)"},
        {"x = 1 + - 2", "1:9: prefix `-` (infixl 6) cannot follow `+`"},
        {"x = (* 1 + 2)", "1:6: the operand of this section needs parentheses"},
        {"x = (- 1 *)", "1:10: the operand of this section needs parentheses"},
        {"x = do { y <- x }", "1:10: the last statement"},
        {"type A = [B]\ntype B = A", "1:6: the type synonym `A` expands to itself"},
        {"class B a => A a\nclass A a => B a", "1:14: the class `A` is its own superclass"},
        {"pattern P = Just P", "1:9: the pattern synonym `P` expands to itself"},
        {"pattern P x = (x, _)", "1:19: this pattern cannot be built"},
        {"pattern P <- ()\nx = P", "2:5: the pattern synonym `P` can only be matched"},
        {"data R = R { a :: !Int }\nx = R {}", "2:5: the strict field `a` of `R` must be given"},
        {"data R = A { a :: Int } | B { b :: Int }\nf r = r { a = 1, b = 2 }", "2:7: no constructor has all"},
        {"data T a where { A :: Maybe a }", "1:23: this constructor must return `T`"},
        {"tasklocal k :: [a]", "1:17: the type of the task local `k` cannot hold"},
    };
    check_refusals(refusals, COUNT_OF(refusals));
}

TEST(imports_and_exports_are_checked) {
    unit_write_file("A.hs", "module A (T (Open), shown) where\ndata T = Open | Shut\nshown = 1\nhidden = 2");
    unit_write_file("Loop.hs", "module Loop where\nimport Main");
    unit_write_file("Misnamed.hs", "module Other where");
    static const Refusal refusals[] = {
        {"import A (hidden)", "1:11: the module A does not export `hidden`"},
        {"import A (Open)", "1:11: `Open` is a constructor, so it is imported with its type: `T(Open)`"},
        {"import A (T (..))\nx = Shut",
         "2:5: the constructor `Shut` is not in scope\nA defines it, but does not export it"},
        {"import A hiding (Open)\nx = Open",
         "2:5: the constructor `Open` is not in scope\nA exports it, but the import"},
        {"import Loop", "2:8: imports may not form a cycle"},
        {"import Misnamed", "1:8: this file is imported as Misnamed"},
        {"import Data.Lsit", "1:8: there is no module Data.Lsit"},
        {"module Main (module B) where", "1:14: `module B` is exported, but not imported"},
        {"module Main (module A, Main.shown) where\nimport A\nshown = 3",
         "1:24: two things named `shown` are exported"},
    };
    check_refusals(refusals, COUNT_OF(refusals));
}
