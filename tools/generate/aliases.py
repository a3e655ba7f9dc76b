"""One variable under several names, for each seed. `aliases.py SEED` prints a program.

Each routine gets the same two or three views of one storage, writes through one and reads through
another. There are no more, since each cast makes the optimiser assume less everywhere.
"""
import random
import sys
from typing import NamedTuple

from model import NEEDED, Chooser, Lines, Program, comment, compound, indented, renamed


class View(NamedTuple):
    """In each, % is the parameter's name, and the words in capitals are parts of the Storage."""
    formal: str
    actual: str
    cell: str
    kind: str = "shares"  # or it "copies" at the call, or shares only the low "byte"
    start: str = ""  # before the call
    declared: str = ""  # the formal of the routine type that the call goes through, if it differs


BY_NAME = View("%: longint", "0", "CELL")
VIEWS = [
    *[View("var %: Cell", "CELL", "%")] * 3,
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
    View("var %: byte", "WHOLE.before", "PRec(@%)^.x"),
    View("%: PTwin", "@WHOLE", "%^.y", declared="%: pointer"),
    View("%: Twin", "WHOLE", "%.y", "copies", declared="%: Rec"),
    View("%: PTwin", "either.twin", "%^.y", start="either.rec := @WHOLE;"),
    View("%: PTwin", "taken.twin", "%^.y",
         start="given.address := @WHOLE; move(given, taken, sizeof(taken));"),
    View("name %: Cell", "CELL", "%", "own"), View("inout %: Cell", "CELL", "%", "own")]


class Storage(NamedTuple):
    """In each, ? is a subscript that is 1, though the optimiser may not know it."""
    cell: str
    whole: str = ""  # the Rec whose field x it is
    start: str = ""
    end: str = ""  # frees it, and lets something else have the memory
    views: tuple[View, ...] = ()  # that only it allows


STORAGES = [
    *[Storage("lone")] * 4, Storage("cells[?]"), Storage("single.x", "single"),
    Storage("wholes[?].x", "wholes[?]"), Storage("rows[?].row[2]"),
    Storage("overlaid[?].inner.x", "overlaid[?].inner"),
    *[Storage("overlaid[?].cell",
              views=(View("var %: byte", "overlaid[?].low", "%", "byte"),))] * 2,
    Storage("links[?]^.x", "links[?]^", "new(links[1]);", "dispose(links[1]); new(links[0]);"),
    Storage("links[?]^.x", "links[?]^", "new(links[1]);", "freemem(links[1]); new(links[0]);"),
    Storage("links[?]^.x", "links[?]^", "links[1] := allocmem(sizeof(Rec));",
            "reallocmem(links[1], 9999); links[0] := allocmem(sizeof(Rec));"),
    Storage("items[?].x", "items[?]", "setlength(items, 2);", "items := nil; setlength(more, 2);"),
    Storage("numbers[?]", "", "setlength(numbers, 2);", "setlength(numbers, 999);"),
    Storage("things[?].inner.x", "things[?].inner", "things[1] := Thing.Create;",
            "things[1].Free; things[0] := Thing.Create;"),
    Storage("things[?].cell", "", "things[1] := Thing.Create;",
            views=(View("%: TObject", "things[?]", "StandIn(%).same"),))]

DECLARATIONS = """\
  PCell = ^Cell; Raw = array[0..sizeof(Cell) - 1] of byte; PBox = ^Box; Box = record raw: Raw end;
  PRec = ^Rec; Rec = record before: byte; x: Cell; after: Tail end;
  PTwin = ^Twin; Twin = record first: byte; y: Cell; rest: Tail end;
  PHuge = ^Huge; Huge = array[0..maxint] of byte;
  Thing = class cell: Cell; inner: Rec end; StandIn = class same: Cell end;
var lone: Cell; cells: array[0..1] of Cell; single, blank: Rec; wholes: array[0..1] of Rec;
  overlaid: array[0..1] of record
    case byte of 0: (inner: Rec); 1: (cell: Cell); 2: (low: byte) end;
  links: array[0..1] of PRec; items, more: array of Rec; numbers: array of Cell;
  rows: array[0..1] of record row: array[0..3] of Cell end;
  things: array[0..1] of Thing; twin_in_heap: PTwin;
  either: record case tag: byte of 0: (rec: PRec); 1: (twin: PTwin) end;
  given: record address: pointer end; taken: record twin: PTwin end;
  table: array[0..9] of longint; far: array[0..7] of 0..maxint; used: array[0..7] of boolean;
  one, c: longint; spare: Cell; boxed: Box;""".splitlines()


class Writer(Chooser):
    def __init__(self, seed: int) -> None:
        super().__init__(random.Random(seed), {"careless", "heap"})
        self.storage = self.pick(STORAGES)
        possible = [view for view in VIEWS
                    if self.storage.whole or "WHOLE" not in view.actual + view.start]
        chosen = self.dice.sample([*possible, *self.storage.views * 9], 2)[:self.between(1, 2)]
        chosen += [BY_NAME] * (len(chosen) == 1 or self.chance(0.3))
        self.views = [View(*(self.placed(text).replace("%", name) for text in view))
                      for name, view in zip("uvw", chosen)]
        if all(view.kind != "own" for view in self.views):
            self.features.add("portable")

    def placed(self, text: str) -> str:
        names = {"CELL": self.storage.cell, "WHOLE": self.storage.whole}
        return renamed(text, names).replace("?", self.pick(["1", "one"]))

    def write(self, value: int) -> str:
        view = self.pick([view for view in self.views if view.kind != "copies" or self.chance(0.1)]
                         or [BY_NAME])
        cell = self.placed(view.cell)
        ways = [f"{cell} := {value}"] * 3 + [f"fillchar({cell}, 1, {value})"]
        if view.kind == "shares":
            ways.append(f"begin spare := {value}; move(spare, {cell}, sizeof(Cell)) end")
        if view.kind == "shares" and cell.endswith(".x"):
            ways += [f"begin blank.x := {value}; {cell[:-2]} := blank end",
                     *[f"fillchar({cell[:-2]}.before, sizeof(Cell) + 1, {value})"] * 2]
        if cell.endswith(".raw[0]"):
            ways += [f"begin boxed.raw[0] := {value}; {cell[:-3]} := boxed.raw end"] * 5
        return self.pick(ways) + ";"

    def read(self, view: View) -> str:
        return f"result := (result * 31 + {view.cell}) mod 1000003;"

    def loop(self, use: str, value: int) -> Lines:
        return compound("for i := 0 to 7 * one do",
                        [use, self.pick(["", "if i = 3 then "]) + self.write(value)])

    def step(self) -> Lines:
        view = self.pick(self.views)
        if "Huge" in view.formal and self.chance(0.3):  # the array is far shorter than its type
            element = view.cell.replace("[0]", "[far[i]]")
            return ["for i := 0 to 7 do if used[i] " +
                    self.pick([f"and ({element} > 0) then inc(result);", f"then {element} := 2;"])]
        if self.chance(0.3):
            return self.loop(self.read(view), self.between(0, 9))
        return [self.read(view), self.write(self.between(0, 9)), self.read(view)]

    def freeing(self) -> Lines:
        if not self.storage.end or any("inout" in view.formal for view in self.views):
            return []
        copies = [view for view in self.views if view.kind == "copies"]
        return [self.storage.end, *map(self.read, copies)]

    def straying(self) -> Lines:
        """A subscript that leaves its bounds in mid-loop, which must stop the program."""
        return self.loop(f"inc(result, table[{self.pick(self.views[-1:] + self.views).cell}]);", 10)

    def probe(self, name: str, steps: Lines) -> Lines:
        """It prints nothing, since a routine that does must copy its value parameters."""
        return [f"function {name}({'; '.join(view.formal for view in self.views)}): int64;",
                "var i: longint;", *compound("", [f"result := 0;{NEEDED}", *steps])]

    def call(self, name: str) -> str:
        actuals = ", ".join(view.actual for view in self.views)
        cast = "Routine" * any(view.declared for view in self.views)
        if not cast and self.chance(0.5):
            return f"prepare; writeln({name}({actuals}));"
        return f"prepare; routines[one] := {cast}(@{name}); writeln(routines[1]({actuals}));"

    def program(self) -> Lines:
        cell = self.pick(["longint", "longint", "int64", "word", "byte"])
        formals = "; ".join(view.declared or view.formal for view in self.views)
        bodies = [*(self.step() for _ in range(5)), self.step() + self.step(), self.freeing(),
                  self.straying() * self.chance(0.5)]
        probes = {self.fresh_name("probe"): body for body in bodies if body}
        preparation = [self.storage.start, self.placed("CELL := 5;"),
                       *(view.start for view in self.views)]
        start = ["one := paramcount + 1;",
                 "for c := 0 to 7 do begin table[c] := c; used[c] := c = one; "
                 "far[c] := maxint * ord(c <> one) end;",
                 "fillchar(wholes[0], sizeof(Rec), 77);",  # so that it looks like no block's header
                 *["new(twin_in_heap); dispose(twin_in_heap);"] * self.chance(0.7)]
        return ["{$mode objfpc}" + self.pick(["", "{$T+}"]), comment(self.features),
                f"type Cell = {cell}; Tail = {self.pick(['word', 'array[0..5] of Cell'])};",
                *DECLARATIONS,
                f"type Routine = function({formals}): int64;",
                "var routines: array[0..1] of Routine;",
                f"procedure prepare; begin {' '.join(preparation)} end;{NEEDED}",
                *(line for name, body in probes.items() for line in self.probe(name, body)),
                "begin", *indented([*(line + NEEDED for line in start), *map(self.call, probes)]),
                "end."]


def generate(seed: int) -> Program:
    writer = Writer(seed)
    return Program("\n".join(writer.program()) + "\n", writer.features, ".pas")


if __name__ == "__main__":
    print(generate(int(sys.argv[1])).text, end="")
