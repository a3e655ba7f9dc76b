"""Textbook loops for each seed: searches, sorts, sums, lists and dispatch. `kernels.py SEED` prints
a program.

The loops come from algorithms.txt. What varies is what an optimiser must find out: where each
variable lives, which of them are one under two names, and what changes them behind the loop's back.
Few such programs still sort, and some never end.
"""
import random
import re
import sys
from pathlib import Path
from typing import NamedTuple

from model import NEEDED, Chooser, Lines, Program, comment, compound, indented, mentions, renamed

LOOPS = [loop for loop in (Path(__file__).parent / "algorithms.txt").read_text().split("\n\n")[2:]
         if not loop.startswith("--")]
NAMES = {"Index": "i j k m n".split(), "Number": ["s", "t"], "Link": ["p", "q", "top"],
         "Vector": ["a", "b"], "Line": ["w"]}
TYPES = {name: type for type, names in NAMES.items() for name in names}
FEATURES = {"aliased": 0.35, "disturbed": 0.5, "dynamic": 0.35, "nested": 0.2, "caught": 0.15,
            "watched": 0.1}  # the last shows all variables when a check has failed
SPAN = 32  # hi - lo

# How the kernel writes a variable that it has not declared, and where that lies.
SHARED = {"global": ("g%s", "g%s"), "field": ("state.%s", "state.%s"),
          "var record": ("given.%s", "state.%s"), "heap": ("heap^.%s", "heap^.%s"),
          "object": ("thing.%s", "thing.%s"), "element": ("states[one].%s", "states[1].%s")}

# What each name, or its element c, starts with; and values that a loop may not survive.
START = {"a": "{c * 37 mod 23|c * 2|40 - c|c * c mod 5|c * 11 mod 17}",
         "b": "lo + (c * {1|5|7} + 3) mod 33", "n": "{hi|hi|hi - 1|lo + 17|lo + 8} * one",
         "m": "lo + 4 * one", "t": "{0|4|11|22|40} * one", "w": "'a quick lazy fox'",
         "p": "nil", "q": "nil", "top": "{2|9}"}
TROUBLES = [("a", "{high(Number) - c mod 7|high(Number) div 20 + c|low(Number) + c mod 3}"),
            ("b", "c + {one|one - 2 * ord(lo > 0)}"), *[("n", "hi + one")] * 2, ("n", "lo * one"),
            *[("m", "{lo - one|lo - one|hi * one}")] * 2, ("k", "{lo - one|hi + one}"),
            *[("s", "{high(Number) - |low(Number) + }{9|99|250|600} * one")] * 2]

SUPPORT = """\
procedure note(x: int64);
begin sum := (sum * 31 + x and $FFFFFFFF + x shr 32) mod 1000000007 end;
function same(x: longint): longint; begin note(x); same := x end;
procedure poke(var x: Index; value: Index); begin x := value end;
procedure grow(var list: Link; key: Number);
var fresh: Link;
begin
  new(fresh); fresh^.key := key; fresh^.name := 'n'; fresh^.tail := 't'; fresh^.marks := [];\t
  setlength(fresh^.row, 4); fresh^.next := list; list := fresh;\t
end;""".splitlines()

HALVES = """\
function halves(first, last: Index): int64;
begin
  if first >= last then exit(a[last] mod 9);\t
  result := halves(first, (first + last - 1 + 64) div 2 - 32);
  result := result + halves((first + last - 1 + 64) div 2 - 31, last);
end;"""


class Home(NamedTuple):
    text: str  # within the kernel
    outside: str  # what it is or is copied from, for the rest of the program
    formal: str = ""
    is_local: bool = False


class Writer(Chooser):
    def __init__(self, seed: int) -> None:
        super().__init__(random.Random(seed), {"careless", "endless", "heap"})
        self.features |= {name for name, rate in FEATURES.items() if self.chance(rate)}
        self.index = self.pick(["longint"] * 4 + ["int64", "smallint", "byte", "longword", "Small"])
        self.number = self.pick([self.index, "longint", "longint", "int64", "int64", "smallint"])
        self.low = 0 if "dynamic" in self.features else self.pick([0, 0, 1, 1, 3])
        self.loops = [self.expand(self.pick(LOOPS)) for _ in range(self.pick([1, 2, 2]))]
        self.text = "\n".join(self.loops)
        self.text += HALVES * mentions(self.text, "halves")
        kinds = self.pick([["local"], ["global"], ["local", "var"], ["local"] * 4 + [*SHARED],
                           self.dice.sample([*SHARED, "local", "var", "value"], 2)])
        self.homes = {name: self.home(name, self.pick(kinds)) for name in TYPES
                      if name in ("a", "b", "n") or mentions(self.text, name)}
        self.has_global_counters = self.chance(0.25)
        self.helpers: Lines = []  # routines of the program
        self.setup: Lines = []  # what the kernel does first

    def slips(self) -> bool:
        return self.chance(0.1 if "disturbed" in self.features else 0.2)

    # ---- Where variables live ----

    def home(self, name: str, kind: str) -> Home:
        type = TYPES[name]
        if type == "Vector" and self.chance(0.5):
            kind = self.pick(["var", "var", "global", "value"])
        if kind in SHARED:
            return Home(SHARED[kind][0] % name, SHARED[kind][1] % name)
        is_alias = kind == "var" and "aliased" in self.features and self.chance(0.4)
        outside = self.pick([*SHARED.values()])[1] % (self.pick(NAMES[type]) if is_alias else name)
        if kind == "local":
            return Home(name, outside, is_local=True)
        if is_alias and self.index == self.number and type in ("Index", "Number") and (
                "dynamic" not in self.features and self.chance(0.5)):
            outside = self.pick(["ga[lo + 2]", "gb[lo + 5]", "gn", "gt"])
        if type == "Vector" and self.low == 0 and self.chance(0.3):
            type = "array of Number"
            self.features.add("open")
        return Home(name, outside, f"{'var ' * (kind == 'var')}{name}: {type}")

    # ---- What happens behind a loop's back ----

    def hidden(self, change: str) -> str:
        """A statement that has a routine of the program make the change."""
        name = self.fresh_name("change")
        self.helpers.append(f"procedure {name}; begin {change} end;")
        way = self.pick(["call", "value", "release"])
        if way == "call":
            return name
        self.setup.append(f"hook := @{name};")
        if way == "value":
            return "hook()"
        self.setup.append("guard := Hooked.Create;")
        return "guard := nil"

    def change_of_index(self, home: Home) -> str:
        value = self.pick(["lo", "hi", "hi + 1", "hi + 1", "hi + 2", "100"])
        self.setup.append(f"spare := {value};")
        way = self.pick(["name", "name", "var", "pointer", "move", "cast", "val", "span"])
        if way in ("pointer", "cast"):
            self.setup.append(f"target := @{home.text};")
            change = "target^ := spare" if way == "pointer" else "PBox(target)^.raw := Raw(spare)"
            return self.pick([change, self.hidden(change)])
        is_shared = not home.is_local and (not home.formal or home.formal.startswith("var "))
        place = self.pick([home.text] + [home.outside] * is_shared)
        change = {"var": f"poke({place}, spare)", "move": f"move(spare, {place}, sizeof(spare))",
                  "val": f"val('34', {place}, code)"}.get(way, f"{place} := spare")
        if way == "span" and "." in place and "thing" not in place:
            change = f"fillchar({place.replace('.', '.before_')}, 2, 34)"
        return self.hidden(change) if place == home.outside and self.chance(0.7) else change

    def disturbance(self, loop: str) -> str:
        names = [name for name in [*self.homes, "f", "g"] if mentions(loop, name)]
        subscripts = " ".join(re.findall(r"\[.*?\]", loop))
        steady = [name for name in names if mentions(subscripts, name) and f"{name} :=" not in loop]
        name = self.pick(names + steady * 9)
        if name not in self.homes:
            self.features.add("own")  # Free Pascal does not say what then happens
            self.setup += [f"target := @{name};", f"spare := {self.pick(['hi', 'hi + 1'])};"]
            return self.pick(["target^ := spare", self.hidden("target^ := spare")])
        home, type = self.homes[name], TYPES[name]
        if type == "Index":
            return self.change_of_index(home)
        resizes = "dynamic" in self.features and "open" not in self.features
        change = self.expand({
            "Number": "@ := {0|1|high(Number)|low(Number)}",
            "Link": "{@ := nil|if @ <> nil then dispose(@)}",
            "Line": "{@ := 'ab'|delete(@, 2, 9)|@ := @ + 'more'}",
            "Vector": "{@[lo + 9] := {lo|hi + 1|high(Number)}" +
                      "|setlength(@, 9)|@ := nil|@ := copy(gb, 0, 20)" * resizes + "}"}[type])
        if home.is_local or self.chance(0.4):
            return change.replace("@", home.text)
        return self.hidden(change.replace("@", home.outside))

    def body(self, loop: str) -> Lines:
        """The loop, with each ~ made something that happens once, or left out."""
        names = {name: home.text for name, home in self.homes.items()}
        lines = []
        for line in renamed(loop, names).splitlines():
            if "~" not in line:
                lines += [line] * bool(line.strip())
            elif "disturbed" in self.features and self.chance(0.7):
                lines.append(line.replace("~", f"inc(ticks); if ticks = {self.between(1, 9)} "
                                               f"then {self.disturbance(loop)};"))
        return [*lines, "ticks := 0;"]

    # ---- The program ----

    def shown(self, place: str, type: str) -> str:
        return {"Vector": f"for c := low({place}) to high({place}) do note({place}[c]);",
                "Line": f"for c := 1 to length({place}) do note(ord({place}[c]));",
                "Link": f"note(ord({place} = nil));"}.get(type, f"note({place});")

    def kernel(self) -> Lines:
        own = [home for home in self.homes.values() if home.is_local]
        variables = [f"var {home.text}: {TYPES[home.text]};" for home in own]
        variables += ["var f, g: Index;"] * (not self.has_global_counters)
        loops = [line for loop in self.loops for line in self.body(loop)]
        inner = renamed(HALVES, {"a": self.homes["a"].text}).splitlines()
        inner *= mentions(self.text, "halves")
        if "nested" in self.features:
            self.features.add("own")  # Free Pascal takes no outer variable as a counter
            inner, loops = [*inner, "procedure inner;", *compound("", loops)], ["inner;"]
        formals = [home.formal for home in self.homes.values() if home.formal]
        return [f"procedure kernel({'; '.join(['var given: Variables', *formals])});",
                "var c: longint;", *variables, *indented(inner), *compound("", [
                    *(f"{home.text} := {home.outside};{NEEDED}" for home in own),
                    *(line + NEEDED for line in self.setup), *loops,
                    *(self.shown(home.text, TYPES[name]) for name, home in self.homes.items())])]

    def start_of(self, place: str, name: str, value: str) -> str:
        if TYPES[name] == "Vector":
            return (f"setlength({place}, hi + 1); " * ("dynamic" in self.features) +
                    f"for c := lo to hi do {place}[c] := {value};")
        if name == "top":
            return f"{place} := nil; for c := 1 to {value} do grow({place}, c * 5 mod 7);"
        return f"{place} := {value};"

    def step(self, troubles: list[tuple[str, str]]) -> Lines:
        """A call on fresh data, with one of the troubles if there are any."""
        values = START | dict(self.dice.sample(troubles, min(len(troubles), 1)))
        starts = [self.start_of(home.outside, name, self.expand(values.get(name, "lo + one"))) +
                  NEEDED for name, home in self.homes.items() if "[lo" not in home.outside]
        actuals = [home.outside for home in self.homes.values() if home.formal]
        call = [f"kernel({', '.join(['state', *actuals])});"]
        if "caught" in self.features:
            call = ["try", *indented(call), "except", "  writeln(ExceptObject.ClassName);", "end;"]
        return [*starts, *call, f"ticks := 0;{NEEDED}", "report;"]

    def declarations(self) -> Lines:
        fields = " ".join(f"before_{name}: byte; {name}: {type};" for name, type in TYPES.items())
        vector = "array" if "dynamic" in self.features else "array[lo..hi]"
        return [
            f"const lo = {self.low}; hi = {self.low + SPAN};",
            f"type Small = -9..999; Index = {self.index}; Number = {self.number};",
            f"  Vector = {vector} of Number; Line = {self.pick(['ansistring', 'shortstring'])};",
            "  Link = ^Node; Node = record key: Number; next: Link; name, tail: ansistring; "
            "row: array of Number; marks: set of byte end;",
            f"  Variables = packed record {fields} end; Holder = class {fields} end;",
            "  Raw = array[1..sizeof(Index)] of byte; PBox = ^Box; Box = record raw: Raw end;",
            "  Hooked = class(TInterfacedObject) destructor Destroy; override; end;",
            f"var {' '.join(f'g{name}: {type};' for name, type in TYPES.items())}",
            "  state: Variables; states: array[0..1] of Variables; heap: ^Variables;",
            "  thing: Holder; sum: int64; one, ticks, code, c: longint;",
            "  spare: Index; target: ^Index;",
            "  hook: procedure; guard: IUnknown;", *["  f, g: Index;"] * self.has_global_counters,
            "destructor Hooked.Destroy; begin if ticks > 0 then hook() end;"]

    def program(self) -> Lines:
        kernel = self.kernel()
        shown = [self.shown(home.outside, TYPES[name]) for name, home in self.homes.items()]
        troubles = [trouble for trouble in TROUBLES if mentions(self.text, trouble[0])]
        steps = [*self.step([]), *self.step([]), *self.step(troubles * self.chance(0.7))]
        may_wrap = self.index == "byte" or "longword" in (self.index, self.number)
        if not self.features & {"own", "watched"} and not may_wrap:
            self.features.add("portable")
        one = self.pick(["paramcount + 1", "1 + ord(paramcount > 0)", "1 + random(1)"])
        return ["{$mode objfpc}", comment(self.features),
                *["uses sysutils;"] * ("caught" in self.features), *self.declarations(), *SUPPORT,
                "procedure report;", "var c: longint;", *compound("", [*shown, "writeln(sum);"]),
                *self.helpers, *kernel, "begin", *indented([
                    f"one := {one}; new(heap); thing := Holder.Create;{NEEDED}",
                    f"fillchar(heap^, sizeof(heap^), 0);{NEEDED}",
                    *["ExitProc := @report;"] * ("watched" in self.features), *steps]), "end."]


def generate(seed: int) -> Program:
    writer = Writer(seed)
    return Program("\n".join(writer.program()) + "\n", writer.features, ".pas")


if __name__ == "__main__":
    print(generate(int(sys.argv[1])).text, end="")
