"""STG as an input: the verifier's errors, editing a dump, and checked mode."""
from harness.programs import ENGINES

PRELUDE = ("data List = Nil | Cons evaluated lazy; data Bool = False | True; one = function x { return 1# }; "
           "main = function s:void { return Nil }\n")

# The second line of a file, in which ^ marks the place of the error; and what the error says.
MISTAKES = [
    ("f = function x { enter ^y }", "`y` is not in scope"),
    ("f = function x ^x { enter x }", "`x` is bound twice"),
    ("^one = thunk { return Nil }", "`one` is bound twice"),
    ("f = function x { return ^Cons }", "must be built by `let`"),
    ("f = function x { let ^c = Cons x x; return c }", "`Cons` wants evaluated here, but `x` is lazy"),
    ("f = function x { let ^c = Cons Nil; return c }", "takes (evaluated, lazy), but is given evaluated"),
    ("f = function x { ^+# x 1# }", "`+#` wants word here, but `x` is lazy"),
    ("f = function x { ^call one 2# }", "`one` wants lazy here, but `2#` is word"),
    ("f = function x { ^call 2# x }", "`call` wants lazy here"),
    ("f = function x { case ^call one x of y -> enter y }", "this gives word, but the case binds lazy"),
    ("g = function x { call one x }; f = function x { case ^call g x of a b -> enter a }", "binds (lazy, lazy)"),
    ("g = function x { return x }; f = function x { case ^call g x of !y -> return y }", "gives lazy"),
    ("f = function !x { case return x of !y { Nil -> return 1#; _ -> ^return 1.0## } }", "elsewhere `f` gives word"),
    ("t = thunk { ^call one Nil }", "a thunk must give one evaluated value"),
    ("t = thunk { ^return t }", "but this gives lazy"),
    ("f = function x { join j { return x }; let t = thunk { jump ^j }; enter t }", "cannot leave"),
    ("f = function x { join j { jump ^j }; jump j }", "no join point `j`"),
    ("f = function x { join j a { return a }; jump ^j }", "takes lazy, but is given nothing"),
    ("f = function x { case ^enter x of !y { Nil -> enter x; True -> enter x } }", "not all of one type"),
    ("f = function x { case ^enter x of !y { Nil -> enter x; Nil -> enter x } }", "the same pattern"),
    ("f = function x { case ^enter x of !y { _ -> enter x; Nil -> enter x } }", "must be the last"),
    ("f = function x { case ^enter x of y | Nil -> enter x }", "binds one evaluated variable"),
    ("f = function x { case enter x of !y | Cons ^a !b -> enter a }", "the pattern binds (lazy, evaluated)"),
    ("^f = function { return Nil }", "from 1 to"),
    ("f = function x { ^plusIntger# x x }", "did you mean `plusInteger#`"),
    ("f = function x { ^setWantedResults# 1# }", "there is no primop"),
    ("f = function x { ^writeCell# x x 9# }", "there is no primop"),
    ("f = function x { return ^1 }", "a number ends in #"),
    ("f = function x { return ^99999999999999999999# }", "64 bits"),
    ('f = function x { return ^"abc }', "does not end"),
    ("f = function x { return ^x", "the file ends here"),
    ('foreign f = ^"exit(0); f" "v"', "not the name of a C function"),
    ("entry ^nothing", "does not define `nothing`"),
]


def test_each_mistake_is_reported_at_its_place(box):
    for line, message in MISTAKES:
        box.write("a.stg", PRELUDE + line.replace("^", ""))
        result = box.whnf("check", "a.stg").expect(1, "", mentions=message)
        assert result.stderr.startswith(f"a.stg:2:{line.index('^') + 1}: error:"), (line, result.stderr)


def dump(box, source: str) -> str:
    box.write("a.hs", source)
    return box.whnf("dump", "--stg", "--all", "-O0", "a.hs").expect().stdout


def test_a_dump_can_be_edited_and_reads_back_as_itself(box):
    text = dump(box, "first a b = a\nsecond a b = b\nmain = print (first 'x' 'y', second 'x' 'y')\n")
    box.write("a.stg", text)
    again = box.whnf("dump", "--stg", "--all", "a.stg").expect().stdout
    assert again.count("case ") == text.count("case ")
    box.write("a.stg", again)
    box.whnf("dump", "--stg", "--all", "a.stg").expect(stdout=again)
    box.write("a.stg", text.replace("call Main.first", "call Main.second"))
    box.whnf("run", "-i", "a.stg").expect(stdout="('y','y')\n")
    box.whnf("dump", "--core", "a.stg").expect(2, mentions="has no Core")


def test_a_failed_check_is_an_exception_and_trusted_drops_it(box):
    box.write("a.stg", dump(box, """import Control.Exception
import Unsafe.Coerce
data Answer = No | Yes
main = print (if unsafeCoerce Yes then 1 else 0) `catch` \\(ErrorCall message) -> putStrLn message
"""))
    assert box.whnf("run", "-i", "a.stg").expect().stdout.endswith("is not of the type `Bool`\n")
    box.whnf("run", "-i", "--trusted", "a.stg").expect(stdout="1\n")


def test_a_failed_check_with_no_handler_ends_the_program(box):
    box.write("a.stg", "data T = T\nmain = function s:void { call T T }")
    for engine in ENGINES:
        box.whnf("run", *engine, "a.stg").expect(1, "", mentions="a: a.stg:2:26: this applies what is not a function")


def test_what_the_runtime_calls_must_give_one_value(box):
    box.write("a.stg", "main = function s:void { return 1# }")
    box.whnf("run", "-i", "--lint", "a.stg").expect(1, "", "a: a.stg:1:26: this gives word, which its caller does not expect\n")
