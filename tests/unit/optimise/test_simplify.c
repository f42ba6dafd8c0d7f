#include "tests/unit/optimise/optimised.h"

#define ON_INT "main = print (f (opaque 3))\n"

TEST(small_functions_are_inlined_and_constants_folded) {
    ASSERT_PASS_ADDS("inline", "42#", "f :: Int -> Int\nf x = x + twice 21\ntwice y = y + y\n" ON_INT);
}

TEST(a_function_with_one_call_is_inlined_whatever_its_size) {
    ASSERT_PASS_REMOVES(
        "single-calls", "helper x",
        "f :: Int -> Int\nf x = helper x + 1\nhelper :: Int -> Int\n"
        "helper x = "
        "x*3*x*5*x*7*x*9*x*11*x*13*x*15*x*17*x*19*x*21*x*23*x*25*x*27*x*29*x*31*x*33*x*35*x*37*x*39*x*41\n" ON_INT);
}

TEST(overloading_is_specialised_away) {
    ASSERT_PASS_ADDS("specialise", "(+#)",
                     "f :: Num a => [a] -> a\nf [] = 0\nf (x : xs) = x + f xs\n"
                     "main = print (f (opaque [1 :: Int]), f (opaque [2 :: Double]))\n");
}

TEST(a_known_constructor_is_never_built) {
    const char *source =
        "f :: Int -> Int\nf x = case (if x > 0 then Just x else Nothing) of { Just y -> y; _ -> 7 }\n" ON_INT;
    ASSERT_MENTIONS(optimised(source, nullptr), "Just", false);
}

TEST(a_default_forgets_nothing_that_was_ruled_out) {
    const char *source = "f :: [Int] -> Int\nf [] = 0\nf !xs = head xs\nmain = print (f (opaque [1]))\n";
    ASSERT_MENTIONS(optimised(source, nullptr), "head", false);
}

TEST(a_pipeline_of_lists_is_fused) {
    ASSERT_PASS_REMOVES("fuse", "(:)", "f :: Int -> Int\nf n = sum (map (* 2) (filter odd [1 .. n]))\n" ON_INT);
}

TEST(a_fused_loop_is_written_once) {
    const char *source = "f :: [Int] -> Int -> Int\nf xs n = sum (map (* 12345) (take n xs))\n"
                         "main = print (f (opaque [1]) (opaque 3))\n";
    const char *core = optimised(source, nullptr), *loop = strstr(core, "join rec");
    ck_assert_ptr_nonnull(loop);
    ck_assert_ptr_nonnull(strstr(loop, "(:)"));
    ck_assert_ptr_null(strstr(strstr(loop, "(:)") + 1, "(:)"));
}

TEST(an_action_that_does_work_first_takes_its_state_directly) {
    const char *source =
        "f :: IORef Int -> Int -> IO ()\n"
        "f r n = go n where\n"
        "  go 0 = return ()\n"
        "  go k = let s = length (show k) in if s > 1 then go (k - 2) >> go 0 else writeIORef r s >> go (k - 1)\n"
        "main = newIORef 0 >>= \\r -> f r (opaque 3)\n";
    ASSERT_MENTIONS(optimised(source, nullptr), "\\", false);
}

TEST(self_application_through_a_data_type_does_not_loop) {
    const char *source =
        "data D = D (D -> Int)\nw d@(D g) = g d\nf :: Int -> Int\nf x = if x > 5 then w (D w) else 1\n" ON_INT;
    ASSERT_MENTIONS(optimised(source, nullptr), "5#", true);
}

TEST(a_constructor_passed_to_a_recursive_call_is_not_built) {
    ASSERT_PASS_REMOVES("patterns", "= Just",
                        "f :: [Int] -> Int\nf ys = 1 + go Nothing ys where\n  go m [] = maybe 0 id m\n"
                        "  go m (x : xs) = case m of { Nothing -> 1 + go (Just x) xs; Just y -> y * go Nothing xs }\n"
                        "main = print (f (opaque [1]))\n");
}

TEST(a_matched_constructor_is_reused) {
    ASSERT_PASS_REMOVES("reuse", "= (:) x xs",
                        "f :: [Int] -> [[Int]]\nf [] = []\nf (x : xs) = [xs, x : xs]\n"
                        "main = print (f (opaque [1]))\n");
}
