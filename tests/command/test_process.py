"""Signals, terminals and the limits of the process."""
import os
import pty
import signal
from contextlib import suppress

from harness.programs import ENGINES, HELLO, fake_compiler

UNDER_ONE_GIGABYTE = 'ulimit -v 1048576; exec "$0" "$@"'


def read_terminal(terminal: int, until: bytes | None = None) -> bytes:
    """Reads up to `until`, or else until the other side is closed."""
    shown = b""
    with suppress(OSError):
        while not (until and until in shown) and (more := os.read(terminal, 4096)):
            shown += more
    return shown


def start_on_terminal(box, *arguments):
    box.environment["TERM"] = "xterm"
    terminal, stderr = pty.openpty()
    process = box.start(*arguments, stderr=stderr)
    os.close(stderr)
    return process, terminal


def stalled_compiler(box):
    """A C compiler whose child holds a named pipe open, and never finishes."""
    pipe = box.folder / "pipe"
    os.mkfifo(pipe)
    fake_compiler(box, f'(echo started; sleep 600) > "{pipe}"\ntrue')
    return pipe


def test_ctrl_c_during_a_compile_stops_everything_and_cleans_up(box):
    box.write("a.hs", HELLO)
    pipe = stalled_compiler(box)
    process = box.start("build", "a.hs")
    with open(pipe) as holders:
        holders.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
        holders.read()
    assert not list(box.temporary.iterdir()) and not (box.folder / "a").exists()


def test_ctrl_c_before_the_c_compiler_starts_leaves_nothing(box):
    os.mkfifo(box.folder / "a.hs")
    for command in ["build"], ["run"], ["run", "-i"], ["check"], ["profile"]:
        process = box.start(*command, "a.hs")
        with open(box.folder / "a.hs", "w"):  # which waits until whnf is reading
            process.send_signal(signal.SIGINT)
            assert process.communicate() == (b"", b"") and process.returncode == 130, command
    assert not list(box.temporary.iterdir()) and [path.name for path in box.folder.iterdir()] == ["a.hs"]


def test_ctrl_c_during_a_run_is_an_exception(box):
    box.write("a.hs", """import Control.Exception
import System.IO
main = (putStrLn "ready" >> hFlush stdout >> print (length (show [1 :: Integer ..])))
  `finally` putStrLn "cleaned up"
""")
    for engine in ENGINES:
        process = box.start("run", *engine, "a.hs")
        assert process.stdout.readline() == b"ready\n"
        process.send_signal(signal.SIGINT)
        assert process.communicate()[0] == b"cleaned up\n" and process.returncode == 130


def test_a_closed_pipe_ends_the_program_quietly(box):
    box.write("a.hs", "main = mapM_ print [1 :: Int ..]\n")
    for engine in ENGINES:
        box.call("sh", "-c", '"$0" "$@" | head -n 1', box.executable, "run", *engine, "a.hs").expect(0, "1\n", "")


def test_a_long_compile_shows_progress_on_a_terminal(box):
    box.write("a.hs", HELLO)
    stalled_compiler(box)
    process, terminal = start_on_terminal(box, "build", "a.hs")
    assert b"compiling C" in read_terminal(terminal, until=b"compiling C")
    process.terminate()
    assert read_terminal(terminal).endswith(b"\r\033[K") and process.wait() == 143


def test_errors_are_coloured_on_a_terminal_only(box):
    box.write("a.hs", "main = missing\n")
    assert "\033" not in box.whnf("check", "a.hs").expect(1, mentions="a.hs:1:8: error:").stderr
    for refusal, is_coloured in ("", True), ("1", False):
        box.environment["NO_COLOR"] = refusal
        process, terminal = start_on_terminal(box, "check", "a.hs")
        assert (b"\033[1;31merror" in read_terminal(terminal)) == is_coloured and process.wait() == 1


def test_limits_end_a_program_with_their_own_status(box):
    box.write("stack.hs", "f :: Int -> Int\nf n = if n < 0 then 0 else n `div` f (n + 1)\nmain = print (f 0)\n")
    box.write("heap.hs", "main = let xs = [1 :: Int ..] in print (length xs) >> print (head (reverse xs))\n")
    for engine in ENGINES:
        box.whnf("run", *engine, "--max-stack", "1M", "stack.hs").expect(2, mentions="stack overflow")
        box.whnf("run", *engine, "--max-heap=8M", "heap.hs").expect(251, mentions="heap")


def test_an_enormous_integer_is_refused_under_the_default_limits(box):
    box.write("a.hs", "main = print (2 ^ 2 ^ 40)\n")
    for engine in ENGINES:
        box.whnf("run", *engine, "a.hs").expect(251, "", mentions="heap")


def test_a_gigabyte_of_address_space_is_enough(box):
    if box.is_sanitized:
        return  # the sanitizers reserve terabytes
    depth = 20_000
    box.write("a.hs", f"main = print (foldr (+) {'(' * depth}0{')' * depth} [1 .. 1000000 :: Int])\n")
    box.write("runaway.hs", "main = print (head (reverse [1 :: Int ..]))\n")
    for engine in ENGINES:
        box.call("sh", "-c", UNDER_ONE_GIGABYTE, box.executable, "run", *engine, "a.hs").expect(0, "500000500000\n")
    box.call("sh", "-c", UNDER_ONE_GIGABYTE, box.executable, "run", "-i", "runaway.hs").expect(251, mentions="heap")


def test_every_kind_of_runaway_ends_with_our_message(box):
    if box.is_sanitized:
        return  # the sanitizers reserve terabytes
    runaways = [
        ("print (let f n = n `div` f (n + 1) in f (0 :: Int))", 2, "stack overflow"),
        ("print (head (reverse [n | !n <- iterate (+ 1) (2 ^ 100000)]))", 251, "heap"),
        ("print (even (2 ^ 2 ^ 40))", 251, "heap"),
        ("print (listArray (0, 10 ^ 10 :: Int) (repeat ()) ! 1)", 251, "heap"),
    ]
    for body, status, message in runaways:
        box.write("a.hs", f"{{-# LANGUAGE BangPatterns #-}}\nimport Data.Array\nmain = {body}\n")
        box.call("sh", "-c", UNDER_ONE_GIGABYTE, box.executable, "run", "-i", "a.hs").expect(status, mentions=message)
