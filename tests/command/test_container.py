"""Small disks and little memory, in a mount namespace. These try nothing where the system allows none."""
from harness.programs import HELLO

LIMIT_KILOBYTES = 200_000
# Nothing enforces this limit, so the tests compare it with the peak. The far larger `ulimit` ends one that fails.
LITTLE_MEMORY = f"""ulimit -v {5 * LIMIT_KILOBYTES} && mount -t tmpfs none /sys/fs/cgroup && mkdir /sys/fs/cgroup/memory &&
echo {LIMIT_KILOBYTES * 1024} | tee /sys/fs/cgroup/memory.max > /sys/fs/cgroup/memory/memory.limit_in_bytes"""
PRINT_PEAK = """import resource, subprocess, sys
status = subprocess.run(sys.argv[1:]).returncode
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(status)"""


def contained(box, setting_up: str, *command, **environment):
    return box.call("unshare", "--map-root-user", "--mount", "sh", "-c", f'{setting_up} && "$@"', "sh", *command,
                    **environment)


def can_contain(box) -> bool:
    return contained(box, "mount -t tmpfs none /sys/fs/cgroup", "true").status == 0


def expect_refusal_within_limit(box, words, status: int, message: str):
    result = contained(box, LITTLE_MEMORY, "python3", "-c", PRINT_PEAK, box.executable, *words)
    assert int(result.expect(status, mentions=message).stdout) < LIMIT_KILOBYTES, (words, result.stdout)


def test_a_runaway_ends_with_our_message_within_the_limit(box):
    if box.is_sanitized or not can_contain(box):
        return
    runaways = [
        ("print (head (reverse [1 :: Int ..]))", 251, "heap exhausted"),
        ("print (let f n = n `div` f (n + 1) in f (0 :: Int))", 2, "stack overflow"),
        ("newChan >>= \\c -> forever (send c [1 .. 100 :: Int])", 251, "heap exhausted"),
        ("newChan >>= \\c -> forever (send c ())", 251, "heap exhausted"),
        ("mapM (const (newChan :: IO (Chan ()))) [1 ..] >>= print . length", 251, "heap exhausted"),
        ("newChan >>= \\c -> forever (spawn (receive c :: IO ()))", 251, "heap exhausted"),
    ]
    for number, (body, status, message) in enumerate(runaways):
        box.write(f"{number}.hs", f"import Control.Monad\nimport Whnf.Task\nmain = {body}\n")
        expect_refusal_within_limit(box, ["run", "-i", f"{number}.hs"], status, message)
    expect_refusal_within_limit(box, ["run", "0.hs"], 251, "heap exhausted")
    box.write("huge.hs", f"main = print [{'(), ' * 3_000_000}()]\n")
    expect_refusal_within_limit(box, ["check", "huge.hs"], 1, "the compiler ran out of memory")


def test_a_full_or_read_only_disk(box):
    if not can_contain(box):
        return
    box.write("a.hs", HELLO)
    (disk := box.folder / "disk").mkdir()
    small, run = "mount -t tmpfs -o size=32k none disk", (box.executable, "run", "a.hs")
    contained(box, small, *run, TMPDIR=str(disk)).expect(1, "", mentions="No space left")
    for setting_up in small, f"{small} && mkdir -m 700 disk/whnf && mount -o remount,ro disk":
        contained(box, setting_up, *run, XDG_CACHE_HOME=str(disk)).expect(0, "hello\n", "")
    script = 'echo old > disk/a; "$0" build -o disk/a a.hs; ls -A disk; cat disk/a'
    contained(box, small, "sh", "-c", script, box.executable).expect(0, "a\nold\n", mentions="No space left")
