"""Numerical Pascal for each seed: nests of loops over matrices, which the optimiser may
interchange, vectorise or check late. `matrices.py SEED` prints one.

Arguments often overlap, and now and then a number overflows or a subscript leaves its bounds.
"""
import random
import sys

from model import NEEDED, Chooser, Lines, Program, comment, compound, indented

SIZE = 36
FEATURES = ["dynamic", "careless", "integers"]
HUGE = {"real": "1e300", "double": "1e300", "single": "1e37", "longint": "2000000000",
        "int64": "4000000000000000000"}

SUPPORT = """\
var g, h: Matrix; u, v: Vector; total: Number; i, j, one: longint; sum: int64;
procedure note(x: double);
begin sum := (sum * 31 + pint64(@x)^ shr 3 mod 1000003) mod 1000000007 end;
procedure note_row(const row: Vector);
var x: Number;
begin for x in row do note(x) end;
function larger(p, q: Number): Number;
begin if p > q then result := p else result := q end;""".splitlines()


class Writer(Chooser):
    def __init__(self, seed: int) -> None:
        super().__init__(random.Random(seed), set())
        self.features |= self.some(FEATURES, 0.4)

    def subscript(self, counters: str) -> str:
        counter = self.pick(counters + counters[-1])
        return self.pick([counter] * 12 + [f"{counter} + 1", f"{counter} - 1", "n", "2", "m",
                                           f"{SIZE} - {counter}", f"{counter} div 2"] +
                         [f"{counter} + 3", f"{counter} * 2"] * self.slips())

    def place(self, counters: str) -> str:
        first, second = self.subscript(counters), self.subscript(counters)
        return self.pick([f"{self.pick('abcg')}[{first}, {second}]"] * 3 +
                         [f"{self.pick('xyu')}[{first}]"] * 2 + [self.pick(["s", "t", "r"])])

    def formula(self, counters: str, depth: int) -> str:
        if depth <= 0:
            return self.place(counters) if self.chance(0.9) else f"{self.pick(counters)} * r"
        left, right = self.formula(counters, depth - 1), self.formula(counters, 0)
        return self.pick([f"{left} * {right}"] * 3 + [
            f"({left} + {right}) / 2", f"({left} - {right}) / 4", f"sqrt(abs({left}))",
            f"{left} / (abs({right}) + 1)"] +
            [f"{left} / ({right})", f"sqrt({left} - {right})"] * 2 * self.slips())

    def head(self, counter: str, outer: str) -> str:
        first = self.pick(["1"] * 5 + ["m", *outer])
        last = self.pick(["n"] * 5 + [str(SIZE - 2), *outer])
        limits = f"{first} to {last}" if self.chance(0.9) else f"{last} downto {first}"
        return f"for {counter} := {limits} do"

    def assignments(self, counters: str, most: int) -> Lines:
        return [f"{self.place(counters)} := {self.formula(counters, self.between(0, 2))};"
                for _ in range(self.between(1, most))]

    def summation(self, outer: str) -> Lines:
        """A sum, a least or a greatest term for each j."""
        row = self.pick(outer + "n")
        element = self.pick([f"{self.pick('cg')}[{row}, j]", f"{self.pick('yu')}[j]"])
        total = self.pick(["t", "t", "s", element, element])
        term = self.pick([f"a[{row}, k] * b[k, j]", "x[k] * a[k, j]", "x[k] * b[j, k]",
                          f"{self.place(outer + 'jk')} * {self.place(outer + 'jk')}"])
        start = [f"{total} := {self.pick(['0', self.place(outer + 'j')])};"] * self.chance(0.8)
        finish = [] if total == element else [f"{element} := {total} / 64;"]
        finish += self.pick([[]] * 4 + [self.assignments(outer + "j", 1), ["m := 3 - m;"]])
        addition = self.pick([f"{total} := {total} {sign} {term};" for sign in "++++--"] +
                             [f"if {term} {test} {total} then {total} := {term};" for test in "<>"])
        inner = compound(self.head("k", self.pick([outer] * 5 + ["j"])), [addition])
        return compound(self.head("j", outer), start + inner + finish)

    def sweep(self) -> Lines:
        """Work along rows, element by element, with choices and a greatest change."""
        def element() -> str:
            return self.expand("{{a|b|c|g}[{i|i|i - 1|n}, |{x|y|u}[}{j|j|j|j - 1|j + 1}]")

        def value() -> str:
            other = self.pick([element(), self.expand("{r|s|t|a[i, i]|y[m]|c[i, 9]}")])
            return self.expand(f"{element()} {{+|+|-|-|*}} {other}{{|| + {element()}| / 2}}")

        def step() -> str:
            target, new, best = element(), value(), self.pick("st")
            return self.expand(self.pick([f"{target} := {new};"] * 3 + [
                f"t := {new}; {target} := t;", f"{target} := larger({target}, {new});",
                f"if {new} {{<|>|>=}} {target} then {target} := {new}{{| else {target} := r}};",
                f"if abs({new}) > {best} then {best} := abs({new});",
                f"if {best} {{<|>}} {target} then {best} := {target};"]))

        steps = [step() for _ in range(self.between(1, 3))]
        if self.chance(0.3):
            guard = self.expand("{j|j|i|m} {<|<=|>|>=} {j|j|i|m + 9|n - 3}")
            steps = [*compound(f"if {guard} then", steps)]
            steps[-1] = self.pick([steps[-1], f"end else {step()}"])
        return compound(self.head("i", ""), compound(self.head("j", "i"), steps))

    def nest(self) -> Lines:
        if self.chance(0.4):
            return self.sweep()
        kind = self.between(0, 6)
        if kind > 5:
            return self.summation("")
        if kind < 1 or self.chance(0.15):
            return compound(self.head("i", ""), self.assignments("i", 4))
        inner = self.summation("i") if kind > 1 else compound(self.head("j", "i"),
                                                              self.assignments("ij", 2))
        return compound(self.head("i", ""), inner)

    def trouble(self) -> Lines:
        """A number that may overflow, and rows that are shared or too short."""
        troubles = ["{g|h|w}[{2|5|20|34}, {3|9|20|30}] := huge;", "{u|v}[{3|19}] := huge;"]
        if "dynamic" in self.features:
            troubles += ["{g|h|w}[{1|2|9|34}] := {g|h|w}[{1|2|9|34}];"] * 3
            troubles += ["setlength({g|h|w}[{2|9|30}], {9|21|33});"]
        return [self.expand(self.pick(troubles)) for _ in range(self.pick([0, 0, 1, 2]))]

    def call(self) -> Lines:
        matrices = self.pick(["g, g, h", "h, h, h", "g, h, h", "h, g, w", "h, h, w", "w, h, g"])
        vectors = [self.pick(["u", "v", "v", "w[2]", "h[3]"]) for _ in range(2)]
        scalar = self.pick(["total"] * 3 + ["h[2, 2]", "v[20]", "w[3, 17]"])
        size = self.pick([0, 5, 15, 16, 17, 32, 33, SIZE - 2, SIZE - 2])
        return [*self.trouble(),
                f"kernel({matrices}, {', '.join(vectors)}, {scalar}, {size} * one);",
                f"for i := 0 to {SIZE} do begin note(u[i]); note(v[i]); "
                "note_row(g[i]); note_row(h[i]); note_row(w[i]) end;",
                "note(total); writeln(sum);"]

    def program(self) -> Lines:
        number = self.pick([*HUGE][3:] if "integers" in self.features else [*HUGE][:3])
        array = "array" if "dynamic" in self.features else f"array[0..{SIZE}]"
        sizes = [f"setlength({name}{f', {SIZE + 1}' * rank});{NEEDED}"
                 for name, rank in zip("ghwuv", (2, 2, 2, 1, 1)) if "dynamic" in self.features]
        modes = [self.pick(["var ", "var ", "var ", ""]) for _ in range(3)]
        return [
            "{$mode objfpc}", comment(self.features),
            f"type Number = {number}; Vector = {array} of Number; Matrix = {array} of Vector;",
            *SUPPORT, f"var w: Matrix; huge: Number = {HUGE[number]};",
            f"procedure kernel({modes[0]}a, b: Matrix; var c: Matrix; {modes[1]}x: Vector; "
            f"var y: Vector; {modes[2]}s: Number; n: longint);",
            "var i, j, k, m: longint; r, t: Number;",
            *compound("", [f"m := one; r := m; r := r / 64; t := r;{NEEDED}", *self.nest(),
                           *self.nest() * self.chance(0.3), "note(s); note(t);"]),
            "begin", *indented([
                f"one := paramcount + 1;{NEEDED}", *sizes,
                f"for i := 0 to {SIZE} do begin u[i] := i / 64; v[i] := u[i] / 3; for j := 0 to "
                f"{SIZE} do begin g[i, j] := (i * 7 + j) mod 9 / 3; h[i, j] := g[i, j] - u[i] / 7;"
                f" w[i, j] := j / 9 end end;{NEEDED}", *self.call(), *self.call()]), "end."]


def generate(seed: int) -> Program:
    writer = Writer(seed)
    text = "\n".join(writer.program()) + "\n"
    if "integers" in writer.features:
        text = text.replace("sqrt", "").replace(" / 64;", " mod 64;").replace(" / ", " div ")
    return Program(text, writer.features | {"careless"}, ".pas")


if __name__ == "__main__":
    print(generate(int(sys.argv[1])).text, end="")
