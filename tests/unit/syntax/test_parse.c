#include "core/syntax/parse.h"

#include "tests/unit/syntax/refusal.h"

#include <sys/resource.h>

static ModuleSyntax *parse(Compiler *compiler, const char *path, const char *text) {
    return parse_module(compiler, source_new(path, text, strlen(text)));
}

static void check_refusals(const Refusal *refusals, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Compiler *compiler = unit_compiler();
        ck_assert_msg(!parse(compiler, "test.hs", refusals[i].program), "accepted: %.200s", refusals[i].program);
        check_refusal(compiler, refusals[i]);
    }
}

static const char *repeat(const char *text, size_t count) {
    Text result = {};
    while (count--) text_append(&result, text);
    return text_string(&result);
}

TEST(mistakes_name_their_place_and_cause) {
    static const Refusal refusals[] = {
        {"x = (1\ny = 2", "2:1: expected `)` to close the `(` at line 1, column 5"},
        {"x = [1, 2)", "1:10: expected `]`"},
        {"x = if a then b", "1:16: expected `else`"},
        {"x = let y = 1\nz = 2", "2:1: expected `in`"},
        {"x = do\n  let a = 1\n       b = 2", "3:10: `=` cannot stand here\nthis line continues"},
        {"x = do\n  y = 1", "2:5: `=` cannot stand here\na comparison is written `==`"},
        {"x = 1\nimport A", "2:1: imports must come before"},
        {"print 1\nx = 2", "1:1: a definition must stand here"},
        {"x = \"a\ny = 1", "1:5: this string is not closed"},
        {"x = \xE9", "1:5: this byte is not UTF-8"},
        {"M.x = 1", "1:1: `M.x` is being defined"},
        {"newtype N = N Int Int", "1:9: the newtype `N` must have exactly one"},
        {"infixl 10 +", "1:8: expected a precedence from 0 to 9"},
        {"foreign import ccall \"f();\" f :: Int", "1:29: `f();` is not the name of a C function"},
        {"x = _", "1:5: `_` is a pattern"},
    };
    check_refusals(refusals, COUNT_OF(refusals));
}

TEST(an_extension_that_is_off_is_named) {
    static const Refusal refusals[] = {
        {"f !x = x", "1:3: a bang pattern needs the extension BangPatterns"},
        {"f = \\case x -> x", "1:6: `\\case` needs the extension LambdaCase"},
        {"f = (# 1, 2 #)", "1:5: an unboxed tuple needs the extension UnboxedTuples"},
        {"f :: (#! a !#)", "1:6: a strict tuple needs the extension StrictUnboxedTuples"},
        {"f = (,1)", "1:6: a tuple with a missing field needs the extension TupleSections"},
        {"f (g -> x) = x", "1:4: a view pattern needs the extension ViewPatterns"},
        {"f R {..} = x", "1:6: `..` in a record needs the extension RecordWildCards"},
        {"f = read @Int", "1:10: a type argument needs the extension TypeApplications"},
        {"f = 1_000", "1:5: an underscore in a number needs the extension NumericUnderscores"},
        {"f :: forall a. a", "1:6: `forall` needs the extension RankNTypes"},
        {"pattern P :: Int", "1:1: this declaration needs the extension PatternSynonyms"},
        {"tasklocal n :: Int", "1:1: this declaration needs the extension TaskLocals"},
        {"f = when a do b", "1:12: without `$` or parentheses, this argument needs the extension BlockArguments"},
        {"{-# LANGUAGE Arrows #-}", "1:14: whnf does not support the extension `Arrows`"},
        {"{-# LANGUAGE Lambdacase #-}",
         "1:14: whnf does not support the extension `Lambdacase`\ndid you mean `LambdaCase`?"},
        {"data family F a", "1:6: whnf supports type families, but not data families"},
    };
    check_refusals(refusals, COUNT_OF(refusals));
}

TEST(one_run_reports_each_broken_declaration) {
    Compiler *compiler = unit_compiler();
    parse(compiler, "test.hs", "a = )\nb = 1\nc = (\nd = case\n  of\ne = 2\n");
    ck_assert_uint_eq(compiler->errors.count, 3);
}

TEST(tuples_have_a_widest) {
    ck_assert(parse(unit_compiler(), "test.hs", text_format("x = (1%s)", repeat(",1", 999))));
    check_refusals(
        &(Refusal){text_format("x = (1%s)", repeat(",1", 1000)), "1:5: a tuple may have at most 1000 fields"}, 1);
    check_refusals(&(Refusal){text_format("x = (%s)", repeat(",", 5000)), "1:5: a tuple may have at most 1000 fields"},
                   1);
}

TEST(nesting_has_a_deepest) {
    struct rlimit stack; /* the command gives the compiler a large stack, and so must this test */
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = stack.rlim_max;
    ck_assert_int_eq(setrlimit(RLIMIT_STACK, &stack), 0);
    const char *program = text_format("{-# LANGUAGE KindSignatures #-}\ndata T (a :: %s", repeat("(", 60000));
    check_refusals(&(Refusal){program, "2:50014: this is nested more than 50000 deep"}, 1);
}

TEST(layout_closes_a_block_at_a_token_that_cannot_continue_it) {
    ModuleSyntax *module = parse(unit_compiler(), "test.hs",
                                 "a = let x = 1 in (case x of y -> y, [z | let z = x, True])\n"
                                 "b = do\n  if c\n  then d\n  else e\n  `catch` f\n  where c = 1\n");
    ck_assert(module && module->declarations.count == 2);
    const Clause *clause = module->declarations.items[1]->as.binding->clauses.items[0];
    ck_assert_int_eq(clause->bodies.items[0].body->kind, EXPR_OPERATORS);
    ck_assert_uint_eq(clause->where->declarations.count, 1);
}

TEST(spacing_tells_a_bang_from_an_operator) {
    ModuleSyntax *module =
        parse(unit_compiler(), "test.core", "f !x = 1\nf ! x = 1\nf!x = 1\n(f . g) x = 1\nx@y : z = 1");
    static const char *const names[] = {"f", "!", "!", ".", nullptr};
    FOR_INDEX (i, module->declarations)
        ck_assert_pstr_eq(module->declarations.items[i]->as.binding->name.text, names[i]);
}

TEST(a_convention_pragma_keeps_its_text) {
    ModuleSyntax *module = parse(unit_compiler(), "test.hs", "{-# CONVENTION (+.) returns=stack, arg-regs=2 #-}");
    const Declaration *pragma = module->declarations.items[0];
    ck_assert_str_eq(pragma->names.items[0].name.text, "+.");
    ck_assert_str_eq(pragma->as.convention, "returns=stack, arg-regs=2");
}

TEST(literate_lines_keep_their_places) {
    Compiler *compiler = unit_compiler();
    parse(compiler, "test.lhs", "Prose (\r\n\r\n> x = 1\r\n\r\n\\begin{code}\r\n  y = )\r\n\\end{code}");
    check_refusal(compiler, (Refusal){"literate", "6:7: expected an expression"});
}

TEST(cpp_keeps_line_numbers_and_records_headers) {
    Compiler *compiler = unit_compiler();
    const char *header = unit_write_file("a \"b.h", "#define ONE 1\ntwo = 2\nthree = 3\n");
    parse(compiler, unit_path("test.hs"),
          text_format("{-# LANGUAGE CPP #-}\n#include <a \"b.h>\n#if __GLASGOW_HASKELL__ < 900\n%s#endif\nxs = ONE )\n",
                      repeat("(\n", 20)));
    check_refusal(compiler, (Refusal){"cpp", "25:8: `)` cannot stand here"});
    ck_assert_str_eq(VECTOR_LAST(compiler->sources)->path, header);
}

TEST(a_failure_of_cpp_is_placed) {
    check_refusals(&(Refusal){"{-# LANGUAGE CPP #-}\n\n#include \"absent.h\"\n", "3:1: the C preprocessor failed: "},
                   1);
}
