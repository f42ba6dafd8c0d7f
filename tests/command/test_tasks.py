"""Tasks and the world outside: input, output, signals and descriptors."""
import json
import os
import signal

from harness.programs import ENGINES

PRELUDE = "import Control.Exception\nimport Control.Monad\nimport System.IO\nimport Whnf.Fault\nimport Whnf.Task\n"


def test_a_blocked_task_holds_up_no_other_and_can_be_killed(box):
    os.mkfifo(box.folder / "pipe")
    box.write("a.core", PRELUDE + """
main = do
  started <- newChan
  let blocked action = spawn (send started () >> action) <* receive started <* sleep 5000
  doomed <- mapM blocked [getLine, getLine]
  forM_ (reverse doomed) (\\task -> kill task >> try (await task) >>= \\result -> print (result :: Either Fault String))
  readers <- mapM blocked [getLine, withFile "pipe" ReadMode hGetLine]
  putStrLn "still running" >> hFlush stdout
  mapM await readers >>= print
  void (blocked getLine)
""")
    for engine in ENGINES:
        process = box.start("run", *engine, "--threads", "1", "a.core")
        assert [process.stdout.readline() for _ in range(3)] == [b'Left (TaskFailed "killed")\n'] * 2 + [b"still running\n"]
        (box.folder / "pipe").write_text("piped\n")
        process.stdin.write(b"typed\n")
        process.stdin.flush()
        assert process.stdout.read() == b'["typed","piped"]\n' and process.wait() == 0


def test_lines_do_not_interleave(box):
    box.write("a.core", PRELUDE + """
main = do
  let write handle letter = replicateM_ 50 (hPutStrLn handle (replicate 5000 letter))
  sequence [spawn (write handle letter) | handle <- [stdout, stderr], letter <- "abc"] >>= mapM_ await
""")
    result = box.whnf("run", "-i", "--threads", "3", "a.core").expect()
    for output in result.stdout, result.stderr:
        assert sorted(output.splitlines()) == [letter * 5000 for letter in "abc" for _ in range(50)]


def test_only_a_failure_that_nobody_awaits_is_reported(box):
    box.write("a.core", PRELUDE + """
main = do
  let failing text = spawn (throwIO (ErrorCall text) :: IO ())
  _ <- failing "unseen"
  seen <- failing "seen"
  spawn (sleep maxBound) >>= kill
  _ <- try (newChan >>= receive) :: IO (Either Fault ())
  _ <- try (await seen) :: IO (Either Fault ())
  putStrLn "done"
""")
    box.whnf("run", "-i", "a.core").expect(0, "done\n", "a: a task failed: unseen\n")


def test_ctrl_c_reaches_a_main_task_that_waits(box):
    box.write("a.core", PRELUDE + """
main = (spawn (putStrLn "ready" >> hFlush stdout >> forever yield) >>= await) `finally` putStrLn "cleaned up"
""")
    process = box.start("run", "-i", "a.core")
    assert process.stdout.readline() == b"ready\n"
    process.send_signal(signal.SIGINT)
    assert process.communicate()[0] == b"cleaned up\n" and process.returncode == 130


def test_ctrl_c_in_a_loop_that_never_polls_flushes_the_output(box):
    if box.build.name == "threads":
        return  # ThreadSanitizer holds a signal back until the program calls the C library
    box.write("a.core", """import System.IO
count :: Int# -> Int#
count -1# = 0#
count n = count (andI# (n +# 1#) 255#)
main = putStrLn "buffered" >> hPutStrLn stderr "ready" >> print (I# (count 0#))
""")
    for engine in ENGINES:
        process = box.start("run", *engine, "a.core")
        assert process.stderr.readline() == b"ready\n"
        process.send_signal(signal.SIGINT)
        assert process.communicate()[0] == b"buffered\n" and process.returncode == 130


def test_an_unreachable_handle_is_flushed_and_closed(box):
    box.write("a.core", PRELUDE + """import System.Mem
main = do
  spawn (openFile "note" WriteMode >>= \\handle -> hPutStr handle "kept") >>= await
  replicateM_ 500 (readFile "note" >>= evaluate . head)
  performGC
  withFile "note" AppendMode (\\handle -> hPutStr handle " open" >> performGC >> hPutStr handle "!")
  readFile "note" >>= putStrLn
""")
    box.call("sh", "-c", 'ulimit -n 32; exec "$0" "$@"', box.executable, "run", "-i", "a.core").expect(0, "kept open!\n")


def test_the_number_of_threads_is_checked(box):
    box.write("a.core", "import Whnf.Task\nmain = threadCount >>= print\n")
    box.whnf("run", "-i", "--threads", "3", "a.core").expect(0, "3\n")
    for wrong in "0", "-1", "two", "2K":
        box.whnf("run", "-i", "--threads", wrong, "a.core").expect(2, mentions="--threads takes a number")


def test_channels_that_hold_only_each_other_are_freed(box):
    box.write("a.hs", """import Control.Monad
import Whnf.Task
data Letter = Letter (Chan Letter) [Int]
pair n = do
  [left, right] <- replicateM 2 newChan
  send left (Letter right [n .. n + 999])
  send right (Letter left [n])
  pure left
main = do
  kept <- pair 7
  tasks <- replicateM 2 (spawn (mapM_ pair [1 .. 20000]))
  mapM_ await tasks
  Letter other numbers <- receive kept
  Letter _ reply <- receive other
  print (sum numbers, reply)
""")
    box.whnf("run", "--threads", "2", "--json", "a.json", "a.hs").expect(stdout="(506500,[7])\n")
    leaked_bytes = 2 * 20000 * 1000 * 24
    assert box.is_sanitized or json.loads((box.folder / "a.json").read_text())["max_process_bytes"] < leaked_bytes / 4
