"""One variable under several names, for each seed. `aliases.py SEED` prints a program.

A routine gets two or three views of the same storage, writes through one and reads through
another. The program is small, since each cast in it makes the optimiser assume less everywhere.
"""
import random
import sys
from typing import NamedTuple

from model import NEEDED, Chooser, Lines, Program, comment, compound, indented


class Storage(NamedTuple):
    """In each, ? is a subscript that is 1, though the optimiser may not know it."""
    cell: str
    whole: str = ""  # the Rec whose field x it is
    start: str = ""
    end: str = ""  # frees it, and lets something else have the memory


STORAGES = [
    Storage("lone"), Storage("cells[?]"), Storage("single.x", "single"),
    Storage("wholes[?].x", "wholes[?]"), Storage("wholes[?].row[2]"),
    Storage("overlaid[?].inner.x", "overlaid[?].inner"), Storage("overlaid[?].cell"),
    Storage("links[?]^.x", "links[?]^", "new(links[1]);", "dispose(links[1]); new(links[0]);"),
    Storage("links[?]^.x", "links[?]^", "new(links[1]);", "freemem(links[1]); new(links[0]);"),
    Storage("links[?]^.x", "links[?]^", "links[1] := allocmem(sizeof(Rec));",
            "reallocmem(links[1], 9999); links[0] := allocmem(sizeof(Rec));"),
    Storage("items[?].x", "items[?]", "setlength(items, 2);", "items := nil; setlength(more, 2);"),
    Storage("numbers[?]", "", "setlength(numbers, 2);", "setlength(numbers, 999);"),
    Storage("things[?].inner.x", "things[?].inner", "things[1] := Thing.Create;",
            "things[1].Free; things[0] := Thing.Create;"),
    Storage("things[?].cell", "", "things[1] := Thing.Create;")]


class View(NamedTuple):
    """In each, % is the parameter's name, CELL the variable and WHOLE its record."""
    formal: str
    actual: str
    cell: str
    kind: str = "shares"  # or it "copies" at the call, or shares only the low "byte"
    start: str = ""  # before the call
    declared: str = ""  # the formal of the routine type that the call goes through, if it differs


VIEWS = [
    *[View("%: longint", "0", "CELL")] * 4, *[View("var %: Cell", "CELL", "%")] * 2,
    View("%: PCell", "@CELL", "%^"), View("%: PCell", "@CELL", "%[0]"),
    View("%: pointer", "@CELL", "PCell(%)^"), View("var %", "CELL", "Cell(%)"),
    View("%: ptruint", "ptruint(@CELL)", "PCell(%)^"), View("%: Cell", "CELL", "%", "copies"),
    View("var %: array of Cell", "CELL", "%[0]"),
    View("%: array of Cell", "CELL", "%[0]", "copies"),
    View("%: pbyte", "pbyte(@CELL)", "%^", "byte"), View("var %: Raw", "Raw(CELL)", "%[0]", "byte"),
    View("%: PBox", "PBox(@CELL)", "%^.raw[0]", "byte"),
    View("var %: Huge", "PHuge(@CELL)^", "%[0]", "byte"),
    View("%: Box", "Box(CELL)", "Cell(%)", "copies"),
    *[View("var %: Rec", "WHOLE", "%.x"), View("%: Rec", "WHOLE", "%.x", "copies")] * 3,
    View("%: array of Rec", "WHOLE", "%[0].x", "copies"), View("%: PRec", "@WHOLE", "%^.x"),
    View("%: PTwin", "PTwin(@WHOLE)", "%^.y"), View("var %: Twin", "Twin(WHOLE)", "%.y"),
    View("%: PTwin", "@WHOLE", "%^.y", declared="%: pointer"),
    View("%: PTwin", "either.twin", "%^.y", start="either.rec := @WHOLE;"),
    View("%: PTwin", "taken.twin", "%^.y",
         start="given.address := @WHOLE; move(given, taken, sizeof(taken));"),
    View("name %: Cell", "CELL", "%", "own"), View("inout %: Cell", "CELL", "%", "own")]

DECLARATIONS = """\
  PCell = ^Cell; Raw = array[0..sizeof(Cell) - 1] of byte; PBox = ^Box; Box = record raw: Raw end;
  PRec = ^Rec; Rec = packed record before: byte; x: Cell; row: array[0..5] of Cell end;
  PTwin = ^Twin; Twin = packed record first: byte; y: Cell; rest: array[0..5] of Cell end;
  PHuge = ^Huge; Huge = array[0..maxint] of byte;
  Thing = class cell: Cell; inner: Rec end;
var lone: Cell; cells: array[0..1] of Cell; single, blank: Rec; wholes: array[0..1] of Rec;
  overlaid: array[0..1] of record case byte of 0: (inner: Rec); 1: (cell: Cell) end;
  links: array[0..1] of PRec; items, more: array of Rec; numbers: array of Cell;
  things: array[0..1] of Thing; twin_in_heap: PTwin;
  either: record case tag: byte of 0: (rec: PRec); 1: (twin: PTwin) end;
  given: record address: pointer end; taken: record twin: PTwin end;
  table: array[0..9] of longint; far: array[0..7] of 0..maxint; used: array[0..7] of boolean;
  one, c: longint; spare: Cell; boxed: Box;""".splitlines()


class Writer(Chooser):
    def __init__(self, seed: int) -> None:
        super().__init__(random.Random(seed), {"careless", "heap"})
        self.storage = self.pick(STORAGES)
        self.views = [self.view(name) for name in "uvw"[:self.between(2, 3)]]
        if all(view.kind != "own" for view in self.views):
            self.features.add("portable")

    def view(self, name: str) -> View:
        view = self.pick([view for view in VIEWS
                          if self.storage.whole or "WHOLE" not in view.actual + view.start])
        return View(*(self.placed(text).replace("%", name) for text in view))

    def placed(self, text: str) -> str:
        text = text.replace("CELL", self.storage.cell).replace("WHOLE", self.storage.whole)
        return text.replace("?", self.pick(["1", "one"]))

    def write(self, value: int) -> str:
        view = self.pick([view for view in self.views if view.kind != "copies" or self.chance(0.1)]
                         or [View("", "", self.placed("CELL"))])
        ways = [f"{view.cell} := {value}"] * 3 + [f"fillchar({view.cell}, 1, {value})"]
        if view.kind == "shares":
            ways.append(f"begin spare := {value}; move(spare, {view.cell}, sizeof(Cell)) end")
        if view.cell.endswith(".x") and view.kind == "shares":
            ways += [f"begin blank.x := {value}; {view.cell[:-2]} := blank end",
                     f"fillchar({view.cell[:-2]}.before, 2, {value})"]
        if view.cell.endswith(".raw[0]"):
            ways += [f"begin boxed.raw[0] := {value}; {view.cell[:-3]} := boxed.raw end"] * 3
        return self.pick(ways)

    def read(self, view: View) -> str:
        return f"result := (result * 31 + {view.cell}) mod 1000003;"

    def step(self) -> Lines:
        view = self.pick(self.views)
        if "Huge" in view.formal and self.chance(0.5):  # the array is far shorter than its type
            element = view.cell.replace("[0]", "[far[i]]")
            return ["for i := 0 to 7 do if used[i] " +
                    self.pick([f"and ({element} > 0) then inc(result);", f"then {element} := 2;"])]
        if self.chance(0.5):
            return [self.read(view), self.write(self.between(0, 9)) + ";", self.read(view)]
        change = self.write(self.pick([3, 9, 10, 10]))
        return compound("for i := 0 to 7 * one do", [
            self.pick([self.read(view), *[f"inc(result, table[{view.cell}]);"] * 2]),
            self.pick([f"{change};", f"if i = 3 then {change};"])])

    def probe(self) -> Lines:
        """It prints nothing, since a routine that does must copy its value parameters."""
        steps = [line for _ in range(self.between(0, 4)) for line in self.step()]
        if self.storage.end and not any("inout" in view.formal for view in self.views):
            steps.append(self.storage.end + NEEDED)
        steps += [self.read(view) for view in self.views if view.kind == "copies"]
        return [f"function probe({'; '.join(view.formal for view in self.views)}): int64;",
                "var i: longint;", *compound("", [f"result := 0;{NEEDED}", *steps])]

    def call(self) -> Lines:
        actuals = ", ".join(view.actual for view in self.views)
        if not any(view.declared for view in self.views) and self.chance(0.5):
            return [f"writeln(probe({actuals}));"]
        cast = "Routine" * any(view.declared for view in self.views)
        return [f"routines[one] := {cast}(@probe);{NEEDED}", f"writeln(routines[1]({actuals}));"]

    def program(self) -> Lines:
        cell = self.pick(["longint", "longint", "int64", "word", "byte"])
        formals = "; ".join(view.declared or view.formal for view in self.views)
        start = ["one := paramcount + 1;", self.storage.start,
                 "for c := 0 to 7 do begin table[c] := c; used[c] := c = one; "
                 "far[c] := maxint * ord(c <> one) end;",
                 "fillchar(wholes[0], sizeof(Rec), 77);",  # so that it looks like no block's header
                 self.placed("CELL := 5;"),
                 *["new(twin_in_heap); dispose(twin_in_heap);"] * self.chance(0.5),
                 *(view.start for view in self.views)]
        return ["{$mode objfpc}" + self.pick(["", "{$T+}"]), comment(self.features),
                f"type Cell = {cell};", *DECLARATIONS,
                f"type Routine = function({formals}): int64;",
                "var routines: array[0..1] of Routine;", *self.probe(), "begin",
                *indented([*(line + NEEDED for line in start if line), *self.call()]), "end."]


def generate(seed: int) -> Program:
    writer = Writer(seed)
    return Program("\n".join(writer.program()) + "\n", writer.features, ".pas")


if __name__ == "__main__":
    print(generate(int(sys.argv[1])).text, end="")
