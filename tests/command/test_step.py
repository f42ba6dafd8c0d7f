"""The stepper."""
import re
import shutil
import signal
import time

from harness.sandbox import ROOT

SHARING = ROOT / "examples/sharing.hs"
SUM = ROOT / "examples/sum.stg"


def session(box, file, *commands: str) -> str:
    return box.whnf("step", "-O0", file, stdin="\n".join([*commands, ""]).encode()).expect(stderr="").stdout


def rules(output: str) -> list[str]:
    return re.findall(r"^\[\d+\] (\w+)", output, re.M)


def test_a_trace_has_each_rule_and_leaves_the_output_alone(box):
    box.write("a.stg", """data Unit = Unit
        fail = function e s:void { return Unit }
        pick = function a { return two }
        two = function a b { enter b }
        main = function s:void {
          let f = thunk { call two Unit }
          case call f Unit of _ -> case call f Unit of _ -> case call pick Unit Unit Unit of _ ->
          let bad = thunk { raise# Unit }
          let action = function s:void { enter bad }
          case catch# action fail of _ -> enter f }""")
    log = box.whnf("step", "--trace", "a.stg").expect(stdout="").stderr
    assert [(int(line.split()[1]), line.split()[2]) for line in log.splitlines()] == [
        (0, "BIND"), (0, "LET"), (0, "TCALL"), (2, "THUNK"), (2, "PAP"), (1, "UPDATE"), (1, "BIND"), (1, "TAGGED"),
        (0, "CASEANY"), (0, "PCALL"), (1, "BIND"), (1, "TAGGED"), (0, "CASEANY"),
        (0, "CALLK"), (1, "BIND"), (1, "RET"), (1, "BIND"), (1, "TAGGED"), (0, "CASEANY"),
        (0, "LET"), (0, "LET"), (0, "PRIMOP"), (1, "BIND"), (1, "ENTER"), (2, "THUNK"), (2, "PRIMOP"), (1, "RAISE"),
        (1, "BIND"), (1, "RET"), (0, "PRIMOP"), (0, "INDIRECT")], log


def test_next_passes_over_a_call_and_finish_leaves_it(box):
    assert "total = 55#" in session(box, SUM, "step 2", "next")
    assert rules(session(box, SUM, "step 2", "", "finish")) == ["BIND", "KNOWNCALL", "BIND", "CASEANY"]


def test_the_stack_has_update_frames_and_saved_variables(box):
    output = session(box, SUM, "break from", "continue", "continue", "continue", "stack")
    assert re.search(r"^#0 update rest .*\n +rest = @\d+\+0 black hole\n#1 case enter list of !cell .*\n"
                     r" +left = 8#\n +total = 3#\n#2 case call Main.sum 10# naturals", output, re.M), output


def test_breakpoints_by_line_and_their_deletion(box):
    output = session(box, SHARING, "break 5", "break nowhere", "continue", "delete 1", "continue")
    assert "no code is at nowhere" in output and "sharing.hs:5 | size Leaf = 0" in output
    assert output.count("breakpoint 1, at 5") == 2 and output.endswith("\n3\n")


def test_printing_forces_nothing_and_shows_cycles(box):
    output = session(box, SHARING, "break size", "continue", "next 2", "print argument~2", "print argument~2",
                     "print missing", "nonsense", "step 0")
    shown = r"= Node \(Node Leaf _ Leaf\) @(\d+)=\(7 : 0 : @\1\) \(Node Leaf _ Leaf\)\n"
    assert len(re.findall(shown, output)) == 2, output
    assert "nothing is called `missing`" in output and "no command `nonsense`" in output and "not a number" in output


def test_objects_keep_their_numbers_through_collections(box):
    box.write("a.hs", "f :: [Int] -> Int\nf xs = length xs\n"
                      "main = let xs = [length (show n) | n <- [1 .. 3]] in "
                      "print (f xs, length (show (product [1 .. 3000 :: Integer])), sum [1 .. 99999], f xs)\n")
    output = session(box, "a.hs", "break f", "continue", "print @2", "continue", "print @2")
    assert re.findall(r"^@2 = (.*)", output, re.M) == ["_", "_ : _ : _ : []"], output


def test_a_graph_has_one_node_for_a_shared_object(box):
    session(box, SHARING, "break size", "continue", "next 2", "graph argument~2 a.dot")
    graph = (box.folder / "a.dot").read_text()
    targets = re.findall(r"field[02]:e -> (object\d+)", graph)
    assert graph.count("<b>Node</b>") == 2 and targets[0] == targets[1] and "dashed" in graph
    if shutil.which("dot"):
        assert "wrote heap.svg" in session(box, SHARING, "break 6", "continue", "graph")
        assert "<svg" in (box.folder / "heap.svg").read_text()
    assert "cannot write" in session(box, SHARING, "graph missing/a.dot")


def test_an_interrupt_stops_a_loop(box):
    box.write("a.stg", "main = function s:void { loop again { jump again }; jump again }")
    with box.start("step", "a.stg") as process:
        process.stdin.write(b"continue\n")
        process.stdin.flush()
        assert b"BIND" in process.stdout.readline()
        time.sleep(1)
        process.send_signal(signal.SIGINT)
        output, _ = process.communicate(timeout=60)
    assert process.returncode == 0 and b"JUMP" in output
