"""A program in ISO 7185 Pascal for each seed. `iso.py SEED` prints one.

It has what only that dialect checks, or no other generator writes: conformant arrays, variants,
file buffers, packing and undefined values. Where a guard is left out, all builds must stop alike.
"""
import random
import re
import sys
from typing import NamedTuple

from model import NEEDED, Chooser, Lines, Program, comment, compound, indented

Words = dict[str, list[str]]


class Parameter(NamedTuple):
    """With the statements and words that its routine can then use."""
    formal: str
    actual: str
    statements: Lines
    words: Words


DECLARATIONS = """\
type Small = 1..8; Kind = (whole, pair, letters);
  Short = array[1..8] of integer; Long = array[-3..12] of integer;
  Grid = array[0..3, 2..7] of integer; Wide = array[1..5] of Long;
  Name = packed array[1..6] of char; Link = ^Shape;
  Shape = record key: integer; case form: Kind of whole: (number: integer);
    pair: (left: Small; case flat: boolean of true: (right: integer); false: (size: real));
    letters: (text: Name) end;
var sum, fuel, x, y, c, d: integer; narrow: Small; short1: Short; long1: Long; grid1: Grid;
  wide1: Wide; tight: packed array[1..8] of integer; name1: Name; shape1: Shape; link1: Link;
  digits: set of 0..9; numbers: file of integer; shapes: file of Shape; lines: text;
procedure note(x: integer);
begin sum := (sum * 31 + x mod 1009) mod 1000003; write(x:1, ' ') end;
function twice(x: integer): integer; begin twice := 2 * (x mod 999) end;""".splitlines()

START = """\
sum := 0; fuel := 40; x := ord(eof) + 2; y := 7; narrow := 3; digits := [1, 4];
for c := 1 to 8 do begin short1[c] := c * 5 mod 7; tight[c] := c end;
for c := -3 to 12 do begin long1[c] := c * c - 9; for d := 1 to 5 do wide1[d, c] := c + d end;
for c := 0 to 3 do for d := 2 to 7 do grid1[c, d] := c * d;
name1 := 'pascal'; shape1.key := 1; shape1.form := whole; shape1.number := 4;
new(link1); link1^ := shape1;
rewrite(numbers); write(numbers, 3, 1, 4, 1, 5); reset(numbers);
rewrite(shapes); write(shapes, shape1, shape1); reset(shapes);
rewrite(lines); writeln(lines, 12, ' ab'); writeln(lines, -7); reset(lines);""".splitlines()

# A word in capitals stands for one of its forms. Braces are choices too; see Chooser.expand.
WORDS = {
    "VARIABLE": ["x", "y", "short1[SMALL]", "long1[VALUE mod {13|!14}]", "SHAPE.key",
                 "grid1[x mod 4, 2 + y mod {6|!7}]"],
    "VALUE": ["VARIABLE"] * 6 + ["{0|1|2|7|100|!maxint}", "narrow", "twice(VALUE)",
                                 "(VALUE {+|-} VALUE)", "(VALUE {div|mod} {3|10|narrow|!y})",
                                 "ord(TEST)", "sqr(VALUE mod 99)", "round(VALUE / 4)"],
    "SMALL": ["narrow", "{1|8}", "1 + VALUE mod {8|!9}"],
    "TEST": ["(VALUE {<|<=|=|<>} VALUE)"] * 3 + ["odd(VALUE)", "(TEST {and|or} TEST)",
                                                 "(VALUE mod 12 in digits)", "(name1 < 'pbaaaa')"],
    "SHAPE": ["shape1", "link1^"],
    "VECTOR": ["short1", "long1", "grid1[x mod 4]", "wide1[1 + y mod 5]"],
    "ROW": ["VECTOR"], "MATRIX": ["grid1", "wide1"]}

STATEMENTS = """\
VARIABLE := VALUE mod 9999;
VARIABLE := VALUE mod 9999;
note(VALUE);
narrow := {SMALL|SMALL|!succ(narrow)};
digits := digits {+|-} [VALUE mod {10|!11}];
case VALUE mod {3|!4} of 0: note(x); 1, 2: VARIABLE := 1 end;
with SHAPE do begin form := whole; number := VALUE end;
with SHAPE do begin form := pair; left := SMALL; flat := true; right := VALUE end;
with SHAPE do begin form := {pair|!whole}; left := 2; flat := false; size := VALUE / 8 end;
with SHAPE do begin form := letters; text := name1 end;
with SHAPE do if {form = whole|!TEST} then note(number);
with SHAPE do if form = pair then if {flat|!TEST} then note(right) else note(trunc(size));
if shape1.form = {letters|!pair} then for i := 1 to 6 do note(ord(shape1.text[i]));
{shape1 := link1^|link1^ := shape1};
new(fresh, pair, true); fresh^.form := {pair|!whole}; fresh^.left := SMALL; note(fresh^.left); \
{dispose(fresh, pair, true)|!dispose(fresh)|!shape1 := fresh^};
new(fresh); fresh^ := SHAPE; note(fresh^.key); dispose(fresh); {|!note(fresh^.key);}
pack(long1, VALUE mod {6|!8}, tight); note(tight[SMALL]);
unpack(tight, {short1, 1|long1, VALUE mod 6|!short1, 2});
name1[1 + VALUE mod 6] := chr(97 + VALUE mod 26); write(name1:{1|4|9|!x});
if {not eof(numbers)|!true} then begin VARIABLE := numbers^; {get(numbers)|read(numbers, x)} end;
reset(numbers); while not eof(numbers) do begin note(numbers^ + VALUE); get(numbers) end;
rewrite(numbers); for i := 1 to 6 do begin numbers^ := VALUE; put(numbers) end; \
{reset(numbers)|!get(numbers)};
reset(numbers); for i := 1 to {5|!9} do begin y := long1[numbers^ mod 13]; get(numbers) end;
rewrite(shapes); shapes^ := SHAPE; put(shapes); write(shapes, shape1); reset(shapes); \
{read(shapes, link1^)|shape1 := shapes^|note(shapes^.key)};
rewrite(lines); write(lines, VALUE:{1|5}); lines^ := ' '; put(lines); write(lines, name1); \
reset(lines); read(lines, VARIABLE);
if not eof(lines) then if eoln(lines) then readln(lines) \
else begin note(ord(lines^)); get(lines) end;
if {true|!TEST} then unset := VALUE; note(unset);
for i := 1 to narrow do VARIABLE := i; {|!note(i);}""".splitlines()

VECTOR_STATEMENTS = """\
for i := low to high{|! + 1} do v[i] := (v[i] + VALUE) mod 999;
for i := high downto low{ + 1|!} do if v[i] < v[i - 1] then v[i] := v[i - 1];
for i := low to high do y := (y + v[i] * VARIABLE) mod 999;
i := low; while (i {<|!<=} high) and (v[i] <> y) do i := i + 1; note(i);""".splitlines()
MATRIX_STATEMENTS = """\
for i := top to bottom do for j := first to last{|! + 1} do m[i, j] := (m[i, j] + VALUE) mod 99;
for j := first to last do begin y := 0; for i := top to bottom do y := y + m[i, j]; note(y) end;
m[top] := m[{bottom|!bottom + 1}];""".splitlines()
VECTORS = [
    Parameter(f"{mode}v: array[low..high: integer] of integer", actual, VECTOR_STATEMENTS,
              {"VARIABLE": ["v[low + VALUE mod 6]", "v[{high|!high + 1}]"],
               "VALUE": ["low", "high"], "ROW": ["v"]})
    for mode, actual in [("var ", "ROW"), ("", "VECTOR")]]  # a conformant array is no value
PARAMETERS = [
    Parameter("{var |}m: array[top..bottom: integer; first..last: integer] of integer", "MATRIX",
              MATRIX_STATEMENTS,
              {"VARIABLE": ["m[bottom, first + VALUE mod 6]"], "ROW": ["m[top]"]}),
    Parameter("var z: integer", "VARIABLE", [], {"VARIABLE": ["z"] * 2}),
    Parameter("{var |}s: Shape", "shape1", [], {"SHAPE": ["s"] * 2}),
    Parameter("function f(x: integer): integer", "twice", [], {"VALUE": ["f(VALUE)"]})]


class Writer(Chooser):
    def __init__(self, seed: int) -> None:
        super().__init__(random.Random(seed), {"careless", "heap"})
        self.features |= self.some(["goto"], 0.4)

    def slips(self) -> bool:
        return self.chance(0.06)

    def fill(self, template: str, words: Words, depth: int = 0) -> str:
        def replacement(word: re.Match[str]) -> str:
            forms = words[word[0]]
            return self.fill(forms[0] if depth > 3 else self.pick(forms), words, depth + 1)

        return re.sub(r"\b[A-Z]{2,}\b", replacement, self.expand(template))

    def body(self, words: Words, statements: Lines) -> Lines:
        return [self.fill(self.pick(statements), words) for _ in range(self.between(2, 5))]

    def routine(self, outer: Words, statements: Lines, levels: int) -> tuple[Lines, str]:
        """Its declaration, and a template for a call."""
        name, words = self.fresh_name("p"), dict(outer)
        parameters = self.dice.sample([self.pick(VECTORS), *PARAMETERS], self.between(1, 2))
        for parameter in parameters:
            statements = statements + parameter.statements * 4
            words |= {word: words[word] + forms for word, forms in parameter.words.items()}
        formals = self.expand("; ".join(parameter.formal for parameter in parameters))
        call = f"{name}({', '.join(parameter.actual for parameter in parameters)})"
        is_function = self.chance(0.4)
        inner, inner_call = self.routine(words, statements, levels - 1) if levels else ([], "")
        steps = [*self.body(words, statements), self.fill(inner_call, words)]
        self.dice.shuffle(steps)
        if is_function:
            steps.append(self.fill(f"if {{true|!TEST}} then {name} := VALUE;", words) + NEEDED)
        heading = f"function {name}({formals}): integer;" if is_function else (
            f"procedure {name}({formals});")
        return ([heading, "var i, j, unset: integer; fresh: Link;", *indented(inner),
                 *compound("", [step for step in steps if step])],
                f"note({call});" if is_function else f"{call};")

    def program(self) -> Lines:
        jumps = ["if TEST then begin fuel := fuel - 20; if fuel >= 0 then goto 1 end;"]
        statements = STATEMENTS + jumps * 2 * ("goto" in self.features)
        routines = [self.routine(WORDS, statements, self.between(0, 2)) for _ in range(2)]
        calls = [self.fill(call, WORDS) for _, call in routines * 2]
        return ["program p(input, output);", comment(self.features), "label 1;", *DECLARATIONS,
                *(line for lines, _ in routines for line in lines), "begin",
                *indented([*(line + NEEDED for line in [*START, "1: ;"]), *calls,
                           "for c := 1 to 8 do note(short1[c] + long1[c] + wide1[1, c]);",
                           "writeln(sum);"]), "end."]


def generate(seed: int) -> Program:
    writer = Writer(seed)
    return Program("\n".join(writer.program()) + "\n", writer.features, ".pas", ("--std=iso",))


if __name__ == "__main__":
    print(generate(int(sys.argv[1])).text, end="")
