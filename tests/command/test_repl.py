"""`whnf repl`, from a pipe and on a terminal."""
import os
import pty
import select
import signal
import subprocess
import termios
import time

from harness.prompt import converse
from harness.sandbox import TIMEOUT_SECONDS


def test_expressions_actions_and_it(box):
    converse(box, """\
whnf> 1 + 2
3
whnf> it * 2
6
whnf> reverse []
[]
whnf> mempty
()
whnf> putStrLn "once" >> return 1.5
once
1.5
whnf> it + it
3.0
whnf> return ()
whnf> return not
whnf> it True
False
whnf> import Text.Printf
whnf> printf "%d %s\\n" 3 "x"
3 x
whnf> -- nothing
whnf>
whnf> (count, name) <- putStrLn "bound" >> return (1, "x")
bound
whnf> (count + 1, name, name)
(2,"x","x")
whnf> import Data.IORef
whnf> cell <- newIORef []
whnf> :type cell
cell :: IORef [()]
whnf> push = modifyIORef cell (() :)
whnf> push
whnf> push >> length <$> readIORef cell
2
whnf> line <- getLine
whnf> this goes to the program
whnf> words line
["this","goes","to","the","program"]
whnf> :quit
whnf> "never read"
""")


def test_later_definitions_hide_earlier_ones(box):
    converse(box, """\
whnf> x = 5
whnf> f y = x + y
whnf> let x = 100; map = 'm'
whnf> (f 1, x, map, Prelude.map succ "a")
(6,100,'m',"b")
whnf> data T = A | B Int deriving (Show, Eq)
whnf> old = B 3
whnf> data T = A | C {size :: Int} deriving Show
whnf> (old, (C 1) {size = 2})
(B 3,C {size = 2})
whnf> old == A
<interactive>:9:8: error: expected type `T`, but `A` has type `Line7.T`
whnf> class Named a where { name :: a -> String; name _ = "default" }
whnf> instance Named Int
whnf> before = name (1 :: Int)
whnf> instance Named Int where name = show
whnf> (before, name (1 :: Int))
("default","1")
whnf> :{
whnf| infixr 5 +++
whnf| (+++) :: Int -> Int -> Int
whnf| a +++ b = a - b
whnf| type Pair = (Int, Int)
whnf| (p, q) = (10 +++ 3 +++ 2, 0) :: Pair
whnf| :}
whnf> p
9
whnf> default (Int, Double)
whnf> 2 ^ 64
0
whnf> foreign import ccall "cos" cosine :: Double -> Double
whnf> cosine 0
1.0
whnf> import qualified Data.Map as M
whnf> squares = M.fromList [(n, n * n) | n <- [1 .. 3 :: Int]]
whnf> M.size squares
3
whnf> fmap negate squares
fromList [(1,-1),(2,-4),(3,-9)]
whnf> :set -XBangPatterns
whnf> {-# LANGUAGE LambdaCase, PatternSynonyms #-}
whnf> pattern Two = 2
whnf> let !forced = Two + undefined' where undefined' = errorWithoutStackTrace "now"
*** Exception: now
""")


def test_no_error_ends_it_or_leaves_anything_behind(box):
    converse(box, """\
whnf> kept = 1
whnf> 1 +
<interactive>:2:4: error: expected an expression, but found the end of the file
whnf> kept = missing
<interactive>:3:8: error: the variable `missing` is not in scope
whnf> not
<interactive>:4:1: error: no instance for `Show (Bool -> Bool)`, which this use of `print` needs
whnf> instance Num Bool where abs = 'x'
<interactive>:5:31: error: expected type `Bool -> Bool`, but this has type `Char`
whnf> True + True
<interactive>:6:6: error: no instance for `Num Bool`, which this use of `+` needs
whnf> Just kept <- return Nothing
*** Exception: user error (Pattern match failure in do expression at <interactive>:7:1-9)
whnf> putStr "partial " >> print (head [])
partial *** Exception: Prelude.head: empty list
whnf> import System.Exit
whnf> exitWith (ExitFailure 3)
*** Exception: ExitFailure 3
whnf> loop = loop + 1 :: Int
whnf> loop
*** Exception: <<loop>>
whnf> foldr (+) 0 [1 ..]
*** Exception: stack overflow
whnf> naturals = [1 ..] :: [Int]
whnf> length naturals
*** Exception: heap overflow
whnf> (take 3 naturals, length [1 .. 3000000])
([1,2,3],3000000)
whnf> foreign import ccall "no_such_function" absent :: Int -> Int
whnf> absent (gcd 4 6)
<interactive>:17:41: error: cannot find the C function `no_such_function`
whnf> import System.IO
whnf> hClose stdin >> hClose stdout
whnf> :nonsense
There is no command :nonsense. Use :help to list them.
whnf> :type
Usage: :type EXPR
whnf> (kept, gcd 4 (6 :: Int))
(1,2)
""", "--max-heap", "16M", "--max-stack", "1M")


def test_answers_and_actions_are_not_kept_in_the_heap(box):
    big = "whnf> let xs = [1 .. 100000 :: Int] in length xs `seq` return (xs, not)\n"
    shown = "whnf> let xs = [1 .. 100000 :: Int] in length xs `seq` Quiet xs\nquiet\n"
    quiet = 'whnf> newtype Quiet = Quiet [Int]; instance Show Quiet where show (Quiet xs) = xs `seq` "quiet"\n'
    converse(box, quiet + big * 12 + shown * 12 + "whnf> mapM_ return [1 .. 2000000]\n", "--max-heap", "12M")


def test_sprint_shows_what_has_been_evaluated(box):
    converse(box, r"""whnf> xs = map (* 2) [1 .. 4] :: [Int]
whnf> pair = (Just xs, not)
whnf> :sprint xs pair
xs = _
pair = (Just _,_)
whnf> xs !! 1
4
whnf> :sprint xs pair
xs = _ : 4 : _
pair = (Just (_ : 4 : _),_)
whnf> length xs
4
whnf> :sprint xs
xs = [_,4,_,_]
whnf> newtype N = N Word deriving Show
whnf> data R = R !Double Integer Char | Float :+ N | U deriving Show
whnf> r <- return ([R 0.01 (-2 ^ 70) '\n', 0.1 :+ N maxBound, U], "\1234\&5\"")
whnf> length (show r) > 0
True
whnf> :sprint r
r = ([R 1.0e-2 -1180591620717411303424 '\n',(:+) 0.1 (N 18446744073709551615),U],"\1234\&5\"")
""")


def test_strict_tuples_regions_and_tasks(box):
    converse(box, """\
whnf> import GHC.Exts
whnf> data P = P Double# (#! Int, (# Char, Int# #) !#) Bool
whnf> p <- return $! P 0.5## (#! 1 + 2, (# succ 'a', 4# #) !#) True
whnf> :sprint p
p = P 0.5# (#! 3,(# _,4# #) !#) True
whnf> import Whnf.Region
whnf> xs = map (+ 1) [1, 2 :: Int]
whnf> scoped (sum xs)
5
whnf> :sprint xs
xs = [2,3]
whnf> import Whnf.Task
whnf> channel <- newChan :: IO (Chan Int)
whnf> spawn (send channel (sum xs)) >>= await
whnf> receive channel
5
whnf> receive channel
*** Exception: Deadlock
whnf> tasklocal depth :: Int
whnf> setLocal depth 3
whnf> getLocal depth
Just 3
""", "-XMagicHash", "-XUnboxedTuples", "-XStrictUnboxedTuples", "-XTaskLocals")


def test_a_cyclic_value_is_cut_short(box):
    shown = box.whnf("repl", stdin=b"ones = 1 : ones :: [Int]\n:sprint ones\n").expect(stderr="").stdout
    assert shown.startswith("ones = 1 : 1 : ") and shown.endswith(" : ...\n")


def test_types_and_stages(box):
    converse(box, """\
whnf> :t \\f -> f 1
\\f -> f 1 :: Num a => (a -> b) -> b
whnf> :type mapM_
mapM_ :: (Foldable t, Monad m) => (a -> m b) -> t a -> m ()
""")
    typed = b"twice f x = f (f x)\n:core twice\n:stg twice\n:core not True\n:stg otherwise\n:help\n"
    shown = box.whnf("repl", stdin=typed).expect(stderr="").stdout
    for part in "twice f x =\n", ".twice = function f x", "it = not True", "it is True", ":sprint NAME":
        assert part in shown, (part, shown)


class Dialogue:
    """A running prompt, whose output is read as it comes."""

    def __init__(self, process, keyboard: int, screen: int):
        self.process, self.keyboard, self.screen, self.unread = process, keyboard, screen, b""

    def ask(self, keys: str, answer: str):
        os.write(self.keyboard, keys.encode())
        while answer.encode() not in self.unread:
            assert select.select([self.screen], [], [], TIMEOUT_SECONDS)[0], self.unread
            more = os.read(self.screen, 4096)
            assert more, self.unread
            self.unread += more
        self.unread = self.unread.partition(answer.encode())[2]


def start_on_pipes(box, *arguments) -> Dialogue:
    process = box.start("repl", *arguments, stderr=subprocess.STDOUT)
    return Dialogue(process, process.stdin.fileno(), process.stdout.fileno())


def test_load_and_reload(box):
    box.write("Shapes.hs", "module Shapes (area) where\nimport Sizes\narea = side * hidden\nhidden = 2\n")
    box.write("Sizes.hs", "module Sizes where\nside = 3 :: Int\n")
    box.write("Late.hs", "module Late where\nlate = oops\n")
    with (dialogue := start_on_pipes(box, "Shapes.hs")).process:
        dialogue.ask("mine = 1\n(area, hidden, side, Shapes.area, mine)\n", "(6,2,3,6,1)")
        dialogue.ask("import Late\n", "`oops` is not in scope")
        box.write("Late.hs", "module Late where\nlate = 'l'\n")
        dialogue.ask("import Late\nlate\n", "'l'")
        box.write("Sizes.hs", "module Sizes where\nside = oops\n")
        dialogue.ask(":reload\n", "Sizes.hs:2:8: error")
        dialogue.ask("(area, mine)\n", "(6,1)")
        box.write("Sizes.hs", "module Sizes where\nside = 50 :: Int\n")
        dialogue.ask(":r\n(area, 'r')\n", "(100,'r')")
        dialogue.ask("mine\n", "`mine` is not in scope")
        dialogue.ask(":load Late\n(late, late)\n", "('l','l')")
        dialogue.ask(":load nowhere.hs\n", "cannot read nowhere.hs")
    assert dialogue.process.returncode == 0


def test_ctrl_c_keeps_definitions_and_builds_interrupted_thunks_anew(box):
    with (dialogue := start_on_pipes(box)).process:
        dialogue.ask("""\
import Data.IORef
import System.IO
import System.IO.Unsafe
ready <- newIORef False
wait = readIORef ready >>= \\go -> if go then return 42 else wait :: IO Int
slow = map id [1, unsafePerformIO (hPutStrLn stderr "waiting" >> wait)]
done = map (+ 1) [1, 2 :: Int]
spin n = spin n
sum done + sum slow
""", "waiting")
        dialogue.process.send_signal(signal.SIGINT)
        dialogue.ask(":sprint done\n", "Interrupted.\ndone = [2,3]")
        dialogue.ask("writeIORef ready True\nslow\n", "[1,42]")
        for endless in "spin 1", "getLine":
            dialogue.ask(f'hPutStrLn stderr "started" >> {endless}\n', "started")
            dialogue.process.send_signal(signal.SIGINT)
            dialogue.ask("", "Interrupted.")
        dialogue.ask("last slow + 1\n", "43")
    assert dialogue.process.returncode == 0


def wait_for_editor(dialogue: Dialogue):
    """The prompt appears a moment before the terminal stops taking control keys for itself."""
    dialogue.ask("", "whnf> ")
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while termios.tcgetattr(dialogue.keyboard)[3] & termios.ICANON:
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_terminal_has_editing_and_a_history_that_lasts(box):
    box.environment.update(TERM="xterm", XDG_STATE_HOME=str(box.folder / "state"), HOME=str(box.folder))
    up, home, end_of_input = "\x10", "\x01", "\x04"
    for keys, answer in (f"2 * 21{home}10\r", "2142"), (f"{up} + 1\r", "2143"), ("length \"λé\" * 111\r", "222"):
        terminal, side = pty.openpty()
        with box.start("repl", stdin=side, stdout=side, stderr=side) as process:
            os.close(side)
            dialogue = Dialogue(process, terminal, terminal)
            wait_for_editor(dialogue)
            dialogue.ask(keys, answer)
            wait_for_editor(dialogue)
            os.write(terminal, end_of_input.encode())
        os.close(terminal)
        assert process.returncode == 0


def test_a_signal_restores_the_terminal_and_spares_the_process_group(box):
    box.environment.update(TERM="xterm", XDG_STATE_HOME=str(box.folder / "state"), HOME=str(box.folder))
    script = """sh -c 'echo $$ > process; exec "$0" repl' "$0"; echo "status $?" """
    for number in signal.SIGTERM, signal.SIGHUP:
        terminal, side = pty.openpty()
        with subprocess.Popen(["sh", "-c", script, box.executable], stdin=side, stdout=side, stderr=side,
                              cwd=box.folder, env=box.environment, start_new_session=True) as shell:
            os.close(side)
            dialogue = Dialogue(shell, terminal, terminal)
            wait_for_editor(dialogue)
            prompt = int((box.folder / "process").read_text())
            dialogue.ask("20 + ", "20 + ")
            os.kill(prompt, signal.SIGWINCH)
            os.kill(prompt, signal.SIGCONT)
            dialogue.ask("", "whnf> 20 +")
            dialogue.ask("22\r", "42")
            wait_for_editor(dialogue)
            os.kill(prompt, number)
            dialogue.ask("", f"status {128 + number}")
        assert shell.returncode == 0 and termios.tcgetattr(terminal)[3] & termios.ICANON
        os.close(terminal)
