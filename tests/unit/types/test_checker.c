#include "core/types/checker.h"

#include "core/frontend.h"
#include "core/types/print.h"
#include "core/types/values.h"
#include "tests/unit/syntax/refusal.h"

static TypedVar *check_f(const char *declarations, Checker **checker) {
    Compiler *compiler = unit_compiler();
    Module *module =
        module_load_root(compiler, unit_write_file("M.core", text_format("module M where\n%s\n", declarations)));
    ck_assert_msg(module, "%s", compiler->errors.items[0].message);
    *checker = checker_new(compiler);
    checker_check_module(*checker, module);
    ck_assert_msg(!compiler->errors.count, "%s\ngave %s", declarations, compiler->errors.items[0].message);
    FOR_EACH (value, module->values)
        if (!strcmp(value->name, "f")) return value_variable(*checker, value);
    ck_abort_msg("no `f` in %s", declarations);
    return nullptr;
}

static Type *type_of_f(const char *declarations) {
    Checker *checker;
    return check_f(declarations, &checker)->type;
}

TEST(the_most_general_type_is_inferred) {
    static const struct {
        const char *declarations, *type;
    } rows[] = {
        {"f x = let g y = (x, y) in (g 'a', g True)", "a -> ((a, Char), (a, Bool))"},
        {"f x = x == x || x < x", "Ord a => a -> Bool"},
        {"f x = show [Just x]", "Show a => a -> String"},
        {"f = 3", "Integer"},
        {"f = 3\ng = f + length []", "Int"},
        {"default (Int, Float)\nf = (1, 0.5)", "(Int, Float)"},
        {"(f, g) = (id, 'a')", "a -> a"},
        {"f (g :: forall a. a -> a) = (g 'a', g True)", "(forall a. a -> a) -> (Char, Bool)"},
        {"f x = (#! x +# 1#, (# 'a' #) !#)", "Int# -> (#! Int#, (# Char #) !#)"},
        {"data R a = R {p :: a, q :: Int}\nf r = r {p = 'x'}", "R a -> R Char"},
        {"class C a b | a -> b where c :: a -> b\ninstance C Char Bool\nf () = c 'a'", "() -> Bool"},
        {"data P a b = P [a] deriving Eq\nf x@P {} = x == x", "Eq a => P a b -> Bool"},
        {"tasklocal f :: [Int]", "Key [Int]"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        ck_assert_str_eq(type_describe(type_of_f(rows[i].declarations)), rows[i].type);
}

TEST(representations_look_through_synonyms_and_newtypes) {
    Type *parameter, *result;
    Type *type = type_of_f("type Step a = (#! (# a #), Int, Double# !#)\n"
                           "newtype N a = N (Step a)\n"
                           "f :: N Int -> State# RealWorld\n"
                           "f _ = realWorld#");
    ck_assert(type_split_function(type, &parameter, &result));
    ck_assert_str_eq(rep_describe(type_rep(parameter)), "(# (# lazy #), evaluated, double #)");
    ck_assert_ptr_eq(type_rep(result), &rep_void);
    ck_assert_ptr_eq(type_rep(type), &rep_lazy);
}

static bool local_function_takes_dictionaries(const char *body) {
    Checker *checker;
    TypedVar *f =
        check_f(text_format("f :: Int\nf = let go n = if n == 0 then n else go (n - 1) in %s", body), &checker);
    TypedExpr *let = checker_definition(checker, f)->value;
    while (let->kind == TYPED_ABSTRACT) let = let->as.abstract.body;
    ck_assert_int_eq(let->kind, TYPED_LET);
    TypedExpr *go = let->as.let.groups.items[0]->bindings.items[0]->value;
    return go->kind == TYPED_ABSTRACT && go->as.abstract.dictionaries.count;
}

TEST(a_local_function_takes_dictionaries_only_if_its_uses_differ) {
    ck_assert(!local_function_takes_dictionaries("go 1 + go 2"));
    ck_assert(local_function_takes_dictionaries("go 1 + round (go 2.0)"));
}

TEST(types_that_are_exponential_as_trees_are_checked_as_graphs) {
    Text program = {};
    text_append(&program, "f x0 = length [g x0, g x0]\ng x0 = x80 where\n");
    for (int i = 0; i < 80; i++) text_print(&program, "  x%d = (x%d, x%d)\n", i + 1, i, i);
    ck_assert_str_eq(type_describe(type_of_f(text_string(&program))), "a -> Int");
}

static void check_refusals(const char *name, const Refusal *refusals, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Compiler *compiler = unit_compiler();
        frontend_check(compiler, unit_write_file(name, text_format("%s\nmain = return ()\n", refusals[i].program)));
        check_refusal(compiler, refusals[i]);
    }
}

TEST(mistakes_in_haskell_2010_are_placed_and_named) {
    static const Refusal refusals[] = {
        {"f :: Int -> Int\nf x y = x", "2:1: `f` is defined with 2 parameters, but its type `Int -> Int` has only 1"},
        {"x = not True False", "1:5: `not` is given 2 arguments"},
        {"f :: Int -> Bool\nf 'a' = True", "2:3: this pattern has type `Char`"},
        {"f :: Int\nf = do\n  print 1\n  f", "3:3: expected type `Int`, but a `do` block is an action"},
        {"len [] = 0\nlen (x : _) = 1 + len x", "1:1: `len` is defined at type"},
        {"f n = n ++ 1", "1:1: no instance for `Num [a]` in the definition of `f`"},
        {"f :: Either () a\nf = do\n  Just x <- f\n  x", "3:3: no instance for `MonadFail (Either ())`"},
        {"plus = (+)\na = plus 'a' 'a'\nb = plus True", "3:10: expected type `Char`, but `True` has type `Bool`"},
        {"display = show", "1:11: the type `a0` is ambiguous"},
        {"x :: Num a => a\n(x, _) = undefined", "1:6: `x` is bound by a pattern"},
        {"default (Bool)", "1:10: the default type `Bool` is not an instance of `Num`"},
        {"f :: Show a => Int\nf = 1", "1:6: the type of `f` is ambiguous"},
        {"f :: Eq [a] => a\nf = f", "1:6: a constraint must be on a type variable"},
        {"f :: Maybe Int Int\nf = f", "1:6: `Maybe` is given too many type arguments"},
        {"f :: Num -> Int\nf = f", "1:6: `Num` is a constraint, but a type is needed here"},
        {"data T f = T (f f)", "1:17: `f` would need an infinite kind"},
        {"type P a = (a, a)\ndata W f = W (f Int)\ndata V = V (W P)", "3:15: the type synonym `P` needs 1 argument"},
        {"data P = A {x :: Int} | B {x :: Bool}", "1:6: the constructors `A` and `B` give the field `x` different"},
        {"class C a where op :: Int", "1:17: the type of `op` is ambiguous"},
        {"instance Functor Int", "1:18: `Int` lacks no type argument"},
        {"class C a\ninstance C String", "2:10: an instance must be for a type constructor applied to distinct"},
        {"instance Show Int", "1:10: the instance `Show Int` is declared twice"},
        {"data T = T\ninstance Ord T", "2:10: no instance for `Eq T`"},
        {"data T = T (Int -> Int) deriving Show", "1:34: no instance for `Show (Int -> Int)`, which the derived"},
        {"data T f = T (f Int) deriving Eq", "1:31: no instance for `Eq (f Int)`"},
        {"newtype N = N Int deriving Num", "1:28: cannot derive `Num` for `N`"},
        {"foreign import ccall \"puts\" f :: String -> IO ()", "1:29: `String` cannot be an argument of a C function"},
    };
    check_refusals("program.hs", refusals, COUNT_OF(refusals));
}

TEST(mistakes_with_extensions_are_placed_and_named) {
    static const Refusal refusals[] = {
        {"f () = id 1#", "1:11: expected type `a`, but this has type `Int#`\n`Int#` is unlifted"},
        {"f x = I# $ x", "1:7: `$` cannot pass an argument of the unlifted type `Int#`"},
        {"f x = x +# 1", "1:12: expected type `Int#`, but this number is overloaded"},
        {"f :: [Int#]\nf = f", "1:7: `Int#` is unlifted, but a lifted type is needed here"},
        {"f () = let x = x +# 1# in I# x",
         "1:12: `x` has the unlifted type `Int#`, so it cannot be defined recursively"},
        {"f ~(I# x) = I# x", "1:8: `x` has the unlifted type `Int#`, so a lazy pattern cannot bind it"},
        {"newtype N = N (# Int, N #)", "1:9: the unlifted newtype `N` contains itself"},
        {"f x = tagToEnum# x :: Maybe ()", "1:7: the result of `tagToEnum#` must be a known enumeration"},
        {"tasklocal key :: Int#", "1:11: the task local `key` cannot have the unlifted type `Int#`"},
        {"data S = forall a. S a\nf (S x) = x",
         "2:11: expected type `a`, but `x` has type `a1`\nthe type variable `a1` would escape"},
        {"data S = forall a. S a\nf ~(S x) = ()", "2:5: `S` has existential types or a context"},
        {"data S = forall a. S {v :: a}\nf = v", "2:5: the field `v` has an existential type"},
        {"f :: (forall a. a -> a) -> ()\nf _ = ()\ng = map f", "3:9: expected type `a -> b`, but `f` has type"},
        {"f :: [forall a. a]\nf = f", "1:7: a type with a `forall` or a context cannot be an argument"},
        {"f x = x\ny = f @Int", "2:5: an expression of type `a0 -> a0` takes no type argument"},
        {"pattern P :: a\npattern P = 0", "2:13: no instance for `Num a`"},
        {"pattern P x <- (f -> x)\nf (P y) = y", "1:17: the types of `f` and of this pattern synonym depend"},
        {"class C a b | a -> b\ninstance C () ()\ninstance C () Char", "2:10: the instance `C () ()` conflicts"},
        {"class C a where c :: a\ninstance C [a]\ninstance C [()]\nx = c :: [()]", "4:5: several instances match"},
        {"class C a where c :: a\ninstance (C [a], C (a, a)) => C a\nx = c :: ()",
         "3:5: the instances for `C ()` lead"},
        {"import Data.Coerce\nx = coerce 'a' :: Int", "2:5: no instance for `Coercible Char Int`"},
        {"import Data.Coerce\ntype family F a\nnewtype M = M Int\ndata N a = N [F a]\nf = coerce :: N Int -> N M",
         "5:5: no instance for `Coercible (N Int) (N M)`"},
        {"import Data.Coerce\nnewtype M = M Int\ndata P f a = P (f a)\nf :: P g Int -> P g M\nf = coerce",
         "5:5: no instance for `Coercible (P g Int) (P g M)`"},
        {"type family F a\nclass C a where c :: a -> F a\ninstance C Int\nnewtype M = M Int deriving newtype C",
         "4:36: cannot derive `C` for `M`"},
        {"data T a where A :: T Int\nclass C a where c :: [T a]\ninstance C Int\nnewtype M = M Int deriving C via Int",
         "4:28: cannot derive `C` for `M`"},
        {"import Data.Typeable\ntype family F a\nx = typeRep (Proxy :: Proxy (F Int))",
         "3:5: no instance for `Typeable (F Int)`"},
    };
    check_refusals("program.core", refusals, COUNT_OF(refusals));
}
