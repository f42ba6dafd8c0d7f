#include "tests/unit/optimise/optimised.h"

#include "core/optimise/optimise.h"

#define ON_INT "main = print (f (opaque 3))\n"
#define ON_LIST "main = print (f (opaque [1, 2]))\n"

TEST(strict_fields_are_unpacked) {
    ASSERT_PASS_REMOVES("unpack", "D#",
                        "data V = V !Double !Double | None\nf :: V -> Bool\nf (V x y) = x < y\nf None = False\n"
                        "main = print (f (opaque (V 1 2)), f (opaque None))\n");
}

TEST(a_constant_used_once_moves_to_its_use) {
    ASSERT_PASS_REMOVES("localise", "(:)", "numbers = [1 .. opaque 10 :: Int]\nf = sum numbers\nmain = print f\n");
}

TEST(tail_recursion_becomes_a_loop) {
    ASSERT_PASS_ADDS("loops", "join rec", "f :: Int -> Int\nf n = if n > 100 then n else f (n * 2)\n" ON_INT);
}

TEST(a_function_that_returns_a_function_cheaply_takes_its_argument) {
    ASSERT_PASS_REMOVES("arity", "\\",
                        "f :: Bool -> Int -> Int\nf b = if b then (+ 1) else (* 2)\nmain = print (map (opaque (f "
                        "(opaque True))) [1, 2])\n");
}

TEST(work_that_a_partial_application_shares_stays_outside) {
    const char *source = "f :: [Int] -> Int -> Int\nf xs = let n = length xs in \\y -> n + y\n"
                         "main = print (map (opaque (f (opaque [1]))) [1, 2])\n";
    ASSERT_MENTIONS(optimised(source, nullptr), "\\", true);
}

TEST(strict_arguments_are_unboxed) {
    ASSERT_PASS_REMOVES("demands", "@I#", "f :: Int -> Int\nf n = if n < 2 then 1 else n * f (n - 1)\n" ON_INT);
}

TEST(an_effect_keeps_a_later_demand_lazy) {
    const char *source = "f :: Int -> IO ()\nf n = putStrLn \"a\" >> if n > 1 then putStrLn \"b\" else putStrLn \"c\"\n"
                         "main = f (opaque 3)\n";
    ASSERT_MENTIONS(optimised(source, nullptr), "@I#", true);
}

TEST(a_pair_is_returned_as_its_parts) {
    ASSERT_PASS_REMOVES(
        "results", "(,)",
        "f :: Int -> (Int, Int)\nf n = if n == 0 then (0, 1) else case f (n - 1) of (!a, !b) -> (b, a + b)\n" ON_INT);
}

TEST(a_lazy_accumulator_that_only_holds_cheap_sums_is_a_value) {
    ASSERT_PASS_REMOVES(
        "values", "isEvaluated#",
        "f :: Int -> Int -> Maybe Int\nf total n = if n == 0 then Just total else f (total + n) (n - 1)\n"
        "main = print (f 0 (opaque 3))\n");
}

TEST(a_thunk_is_built_only_where_it_stays_lazy) {
    ASSERT_PASS_ADDS("sink", "0# -> work",
                     "f :: Int -> [Int]\nf n = let rest = work n in if n > 0 then n : rest else rest\n"
                     "{-# NOINLINE work #-}\nwork :: Int -> [Int]\nwork !n = opaque [n]\n" ON_INT);
}

TEST(a_loop_takes_an_invariant_apart_once) {
    const char *source = "f :: [Int] -> Int -> Int\nf xs k = foldl' (\\total x -> total + x * k) 0 xs\n"
                         "main = print (f (opaque [1]) (opaque 2))\n";
    ASSERT_PASS_REMOVES("invariants", "case k of", source);
}

TEST(a_bounded_invariant_is_hoisted_and_an_unbounded_one_is_not) {
    const char *bounded = "table :: [Int]\ntable = opaque [1, 2]\nf :: Int -> [Int]\nf n = n : reverse table\n" ON_INT;
    ASSERT_PASS_ADDS("hoist", "invariant", bounded);
    const char *unbounded =
        "{-# NOINLINE size #-}\nsize = opaque 5\nf :: Int -> [Int]\nf n = n : replicate size 1\n" ON_INT;
    ASSERT_MENTIONS(optimised(unbounded, nullptr), "invariant", false);
}

TEST(a_short_string_is_a_constant) {
    ASSERT_PASS_REMOVES("strings", "unpackCString#",
                        "f :: Int -> String\nf n = if n > 0 then \"up\" else \"down\"\n" ON_INT);
}

TEST(tree_recursion_is_inlined_into_itself) {
    ASSERT_PASS_ADDS(
        "unfold", "join",
        "f :: Int -> Int\nf k = 1 + go k where go n = if n < 2 then n else go (n - 1) + go (n - 2)\n" ON_INT);
}

TEST(a_cheap_producer_runs_ahead) {
    ASSERT_PASS_ADDS("unroll", "fuel",
                     "f :: [Int] -> [Int]\nf ys = 0 : go ys where\n  go [] = []\n  go (x : xs) = x : x : go xs\n"
                     "main = print (f (opaque [1]), f (opaque [2]))\n");
}

TEST(a_cheap_thunk_is_attempted_first) {
    ASSERT_PASS_ADDS("speculate", "isEvaluated#", "f :: Int -> Maybe Int\nf n = Just (n + 1)\n" ON_INT);
}

TEST(every_pass_can_be_turned_off) {
    Strings names = optimise_pass_names();
    FOR_EACH (name, names) ASSERT_MENTIONS(optimised("f :: [Int] -> Int\nf xs = sum xs\n" ON_LIST, name), "f", true);
}

TEST(a_maybe_that_every_caller_matches_is_returned_as_a_tag_and_its_parts) {
    ASSERT_PASS_REMOVES("choices", "Just",
                        "f :: Int -> Maybe (Int, Int)\nf n | n < 0 = Nothing | n == 0 = Just (1, 2)\n"
                        "    | otherwise = case f (n - 2) of { Just (!a, !b) -> Just (b, a); Nothing -> f (n - 1) }\n"
                        "main = case f (opaque 3) of { Just p -> print p; Nothing -> return () }\n");
}
