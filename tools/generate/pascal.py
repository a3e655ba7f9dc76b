"""A valid, terminating Pascal program for each seed. `pascal.py SEED` prints one."""
import random
import re
import sys
from dataclasses import replace

from model import (AFTER_UNIT, BOOLEAN, BYTE, HANDLE, INT64, INTEGERS, LETTER, LONGINT, LONGWORD,
                   NEEDED, QUAD, QWORD, REAL, WORD, Array, Lines, Ordinal, Parameter, Place,
                   Pointer, Program, Record, Routine, Scope, Set, Signature, String, Type, comment,
                   compound, indented)
from statements import Maker, Statements

# Each program has only a few, since the use of one can switch an optimisation off everywhere.
SHARED_FEATURES = ["strings", "sets", "reals", "records", "variants", "pointers", "casts", "heap",
                   "dynamic", "open", "callbacks", "goto", "exceptions", "classes", "quiet",
                   "interfaces", "files", "unit"]
OWN_FEATURES = ["order", "inout", "name", "closures", "blocks", "late"]  # not Free Pascal's
NAMES = "abcdefgh"  # so few that inner ones often hide outer ones
LARGE_EVERY = 200

SUPPORT = """\
procedure note(x: int64);
begin
  sum := (sum * 31 + x and $FFFFFFFF + x shr 32) mod 1000000007;
  if shown < 999 then begin inc(shown); writeln(x) end
end;
procedure spell(const s: ansistring);
var c: char;
begin
  for c in s do sum := (sum * 31 + ord(c)) mod 1000000007;
  if shown < 999 then begin inc(shown); writeln('"', s, '"') end
end;""".splitlines()

INTERFACE_TYPES = [
    "  Handle = interface function key: byte; end;",
    "  Keyed = class(TInterfacedObject, Handle) held: byte; function key: byte; "
    "destructor Destroy; override; end;"]

# Free Pascal releases temporaries later, so only a program of nestc's own notes when that is.
INTERFACE_SUPPORT = """\
function Keyed.key: byte; begin key := held end;
destructor Keyed.Destroy; begin if notes_releases then note(held); held := 0 end;
function handle_for(key: byte): Handle;
var made: Keyed;
begin made := Keyed.Create; made.held := key; result := made end;""".splitlines()

# The variables that each needs, a statement that is sure to fail, and its exit status.
FAULTS = [
    ("v: array[1..9] of longint; i: longint", "for i := 1 to 9 + one do v[i] := i", 201),
    ("v: array[0..9] of byte; i: longint", "for i := 9 downto 0 do v[i - one] := 1", 201),
    ("v: array of word; i: longint", "setlength(v, 8); for i := 0 to 8 do v[i] := i", 201),
    ("v: ansistring; i: longint", "v := 'abcdefg'; for i := 1 to 8 do sum += ord(v[i])", 201),
    ("v: 1..50; i: longint", "for i := 1 to 9 do v := i * 6 * one", 201),
    ("v, i: longint", "v := maxint - 5; for i := 1 to 9 do if i > one then v := v + 1", 201),
    ("v: int64; i: longint", "v := one; for i := 1 to 70 do v := v * 3", 215),
    ("v, i: longint", "v := one - 1; for i := 1 to 9 do sum += i div v", 200),
    ("v, i: ^longint", "new(v); v^ := 1; if one = 1 then v := nil; sum += v^", 216),
    ("v: double; i: longint", "v := half * 9; for i := 1 to 20 do v := v * v", 205),
    ("v, i: double", "v := half; i := one - 1; v := v / i", 208),
]


def choose_features(dice: random.Random, seed: int) -> set[str]:
    features = set(dice.sample(SHARED_FEATURES, dice.randint(1, 5)))
    features |= dice.choice([set(), set(), set(), {"planted"}, {"careless"}])
    if "careless" in features and dice.random() < 0.3:
        features |= {"caught", "exceptions"}
    if dice.random() < 0.4:
        features |= set(dice.sample(OWN_FEATURES, 2)) | {dice.choice(["order", "own"])}
    elif "goto" in features and features & {"strings", "dynamic", "open", "exceptions",
                                            "interfaces", "files"}:
        features.add("own")  # Free Pascal's goto does not clean up
    elif "careless" not in features and not {"planted", "exceptions"} <= features:
        features.add("portable")
    if "variants" in features:
        features.add("records")
    return features | ({"large"} if seed % LARGE_EVERY == LARGE_EVERY - 1 else set())


class Writer(Statements):
    def __init__(self, seed: int) -> None:
        dice = random.Random(seed)
        super().__init__(dice, choose_features(dice, seed))
        self.definitions: Lines = []
        self.callback: Signature | None = None
        self.closures: list[Routine] = []
        self.fault_is_due = "planted" in self.features

    # ---- Types ----

    def define(self, text: str) -> str:
        name = self.fresh_name("Type")
        self.definitions.append(f"  {name} = {text};")
        return name

    def ordinal_type(self) -> Ordinal:
        kind = self.between(0, 9)
        if kind < 4:
            return self.pick(INTEGERS)
        if kind == 4:
            return self.pick([QWORD, LETTER, Ordinal("Colour", 0, 4, False, "Colour")])
        low = self.pick([0, 0, 0, 1, -3, 250, LONGINT.high - 5])
        high = low + self.pick([3, 5, 5, 100, 100000])
        if kind < 7 and high <= LONGINT.high:
            return Ordinal(self.define(f"{low}..{high}"), low, high)
        base = self.pick([type for type in INTEGERS if type.low <= low and high <= type.high])
        return Ordinal(base.name, low, high, False)

    def array_type(self, element: Type) -> Array:
        low = self.pick([0, 0, 1, 1, -2, 250])
        high = low + self.pick([5, 7, 8, 17])
        return Array(self.define(f"array[{low}..{high}] of {element.name}"), low, high, element)

    def record_type(self) -> Record:
        fields = [(name, self.pick(self.types))
                  for name in self.dice.sample(NAMES, self.between(2, 3))]
        text = "".join(f"{name}: {type.name}; " for name, type in fields)
        if "variants" in self.features:
            fields += [("whole", LONGWORD), ("bytes", QUAD), ("front", WORD), ("back", WORD)]
            text += (f"case {self.pick(['', 'tag: '])}byte of 0: (whole: longword); "
                     "1: (bytes: Quad); 2: (front, back: word) ")
        packing = "packed " * self.chance(0.2)
        return Record(self.define(f"{packing}record {text}end"), tuple(fields))

    def choose_types(self) -> None:
        types, features = self.types, self.features
        types += [self.ordinal_type() for _ in range(3)] + [BOOLEAN] * self.chance(0.3)
        if features & {"casts", "variants"}:
            types += [BYTE, QUAD, self.pick([LONGINT, LONGWORD, WORD])]
        if "reals" in features:
            types += [REAL] * 2
        if "interfaces" in features:
            types += [HANDLE] * 2
        if "strings" in features:
            short = self.define(f"string[{self.pick([1, 7, 20, 60])}]")
            types += self.dice.choices([String("ansistring", False), String(short, True),
                                        String("shortstring", False)], [3, 1, 1], k=2)
        if "sets" in features:
            low, high = self.pick([(0, 7), (0, 31), (3, 63), (60, 130), (0, 255)])
            types += [Set(self.define(f"set of {low}..{high}"), low, high)] * 2
        scalars = list(types)
        types.append(self.array_type(self.pick(scalars)))
        if "dynamic" in features:
            element = self.pick(scalars)
            types += [Array(self.define(f"array of {element.name}"), 0, 7, element, "dynamic")] * 2
        if "records" in features:
            types += [self.record_type()] * 2
        types.append(self.array_type(self.pick(types if self.chance(0.4) else scalars)))
        for target in self.dice.sample(types, 2 * ("pointers" in features)):
            types.append(Pointer(self.define(f"^{target.name}"), target))

    def parameter(self, is_pure: bool) -> Parameter:
        type = self.pick(self.types)
        if self.callback and not is_pure and self.chance(0.35):
            return Parameter("", self.callback)
        if "open" in self.features and self.chance(0.4):
            array = self.pick([t for t in self.types if isinstance(t, Array) and t.kind == "fixed"
                               and t != QUAD])
            type = Array(f"array of {array.element.name}", 0, 5, array.element, "open")
            return Parameter(self.pick(["", "const" if is_pure else "var"]), type)
        if is_pure:  # elsewhere, it would show whether a const parameter is a copy
            return Parameter(self.pick(["", "const"]), type)
        modes = ["", "", "var", "var"] + sorted(self.features & {"inout", "name"}) * 3
        return Parameter(self.pick(modes + ["const", "out"] * isinstance(type, Ordinal)), type)

    def signature(self, is_pure: bool = False) -> Signature:
        parameters = tuple(self.parameter(is_pure) for _ in range(self.between(0, 3)))
        result = self.pick(self.types[:3] if self.chance(0.6) else self.types)
        if is_pure and self.holds(result, lambda type: isinstance(type, Pointer)):
            result = INT64
        return Signature("", parameters, result if is_pure or self.chance(0.6) else None)

    def heading(self, name: str, signature: Signature, names: list[str]) -> str:
        parameters = "; ".join(f"{parameter.mode} {formal}: {parameter.type.name}".lstrip()
                               for formal, parameter in zip(names, signature.parameters))
        if signature.result:
            return f"function {name}({parameters}): {signature.result.name}"
        return f"procedure {name}({parameters})"

    def routine_type(self, form: str) -> Signature:
        signature = self.signature()
        return replace(signature, name=self.define(form % self.heading("", signature, [*NAMES])))

    # ---- Routines ----

    def with_parameters(self, scope: Scope, signature: Signature, names: list[str]) -> Scope:
        for name, parameter in zip(names, signature.parameters):
            mode, type = parameter.mode, parameter.type
            if isinstance(type, Signature):
                scope = replace(scope, routines=(*scope.routines,
                                                 Routine(name, type, is_value=True)))
                continue
            is_open = isinstance(type, Array) and type.kind == "open"
            scope = scope.having(Place(name, type, mode != "const", is_by_name=mode == "name",
                                       can_be_captured=not mode and not is_open))
        return scope

    def local(self, scope: Scope, name: str) -> Place:
        type = self.pick(self.types)
        if "late" in self.features and self.chance(0.4):
            scope.declarations.append(f"var {name}: array[one - 3..one + 5] of {type.name};")
            return Place(name, Array("", -2, 5, type, "late"))
        scope.declarations.append(f"var {name}: {type.name};")
        return Place(name, type, can_be_captured=True)

    def prologue(self, scope: Scope, unset: list[Place]) -> Lines:
        """It runs nothing that could see a variable before it has its value."""
        known = replace(scope.calm(), routines=()).only(
            [place for place in scope.variables.values()
             if place not in unset and not place.is_by_name])
        return [self.initialise(known, place.text, place.type) + NEEDED for place in unset]

    def block_of(self, outer: Scope, routine: Routine, names: list[str], levels: int) -> Lines:
        """A routine after its heading. `levels` is how deep routines may nest within it."""
        signature, is_pure = routine.signature, routine.is_pure
        scope = replace(outer, declarations=[], can_break=False, can_exit=True, loops=0,
                        within=(*outer.within, routine.text))
        if is_pure:
            scope = replace(scope.calm(), is_pure=True, labels=(), routines=(), loops=1).only(
                [replace(place, is_writable=False) for place in scope.variables.values()
                 if not place.is_by_name])
        scope = self.with_parameters(scope, signature, names)
        free = [name for name in NAMES if name not in names]
        unset = [self.local(scope, name) for name in self.dice.sample(free, self.between(0, 2))]
        shown = [self.show(scope, place.text, place.type) for place in unset
                 if not is_pure and "quiet" not in self.features]
        unset += [Place("Result", signature.result)] if signature.result else []
        scope = scope.having(*unset)
        unset += [scope.variables[name] for name, parameter in zip(names, signature.parameters)
                  if parameter.mode == "out"]
        start = self.prologue(scope, unset)
        label = self.fresh_name("again") if "goto" in self.features and not is_pure else ""
        if not is_pure:
            start.append(f"if fuel <= 0 then exit; dec(fuel);{NEEDED}")
            scope = replace(scope, labels=scope.labels + (label,) * bool(label))
        inner, scope, calls = self.routines(scope, self.between(0, 1) + self.chance(0.4)
                                            if levels and not is_pure else 0, levels - 1)
        steps = calls + [self.statement(scope, 2) for _ in range(self.between(1, 2))]
        self.dice.shuffle(steps)
        if label:
            steps.insert(self.between(0, len(steps)), [f"{label}: ;"])
        body = start + [line for step in steps for line in step] + shown
        return [*[f"label {label};"] * bool(label), *scope.declarations, *indented(inner),
                *compound("", body)]

    def parameter_names(self, signature: Signature) -> list[str]:
        letters = self.dice.sample(NAMES, len(signature.parameters))
        return [self.fresh_name("given") if isinstance(parameter.type, Signature) else letter
                for letter, parameter in zip(letters, signature.parameters)]

    def routines(self, scope: Scope, count: int, levels: int) -> tuple[Lines, Scope, list[Lines]]:
        """Their declarations, the scope that has them, and a call of each."""
        lines: Lines = []
        added = []
        for _ in range(count):
            is_first = all(other.signature != self.callback for other in scope.routines)
            callback = self.callback if is_first or self.chance(0.4) else None
            is_pure = not callback and self.chance(0.25)
            routine = Routine(self.fresh_name("p"), callback or self.signature(is_pure), is_pure,
                              is_global=not scope.can_exit)
            names = self.parameter_names(routine.signature)
            scope = replace(scope, routines=(*scope.routines, routine))
            lines += [self.heading(routine.text, routine.signature, names) + ";",
                      *self.block_of(scope, routine, names, levels)]
            added.append(routine)
        return lines, scope, [self.calling(scope, routine) for routine in added]

    def new_closure(self, scope: Scope, closure: Routine) -> Lines:
        inner = replace(scope, labels=(), routines=tuple(r for r in scope.routines if r.is_global))
        inner = inner.only([place for place in scope.variables.values()
                            if place.can_be_captured])
        names = self.parameter_names(closure.signature)
        closures, self.closures = self.closures, self.closures * self.chance(0.2)
        lines = [f"{closure.text} := {self.heading('', closure.signature, names)}",
                 *self.block_of(inner, closure, names, 0)]
        self.closures = closures
        return lines

    def classes(self, scope: Scope) -> tuple[Lines, Scope, Lines]:
        """A virtual method and its override, the scope that has an object, and what makes it."""
        signature = self.signature()
        names = self.parameter_names(signature)
        member = Place("member", self.pick(self.types))
        heading = self.heading("act", signature, names)
        self.definitions += [f"  Base = class member: {member.type.name}; {heading}; virtual; end;",
                             f"  Derived = class(Base) {heading}; override; end;"]
        scope.declarations.append("var thing: Base;")
        method = Routine("thing.act", signature, is_global=True)
        field = replace(member, text="thing.member")
        scope = replace(scope.having(field), routines=(*scope.routines, method))
        lines = []
        for owner, more in ("Base", ()), ("Derived", (Routine("inherited act", signature),)):
            within = replace(scope.having(member), routines=scope.routines + more)
            lines += [self.heading(f"{owner}.act", signature, names) + ";",
                      *self.block_of(within, method, names, 0 if more else 1)]
        start = [f"if one = {self.between(0, 1)} then thing := Base.Create "
                 f"else thing := Derived.Create;{NEEDED}"]
        return lines, scope, start + self.prologue(scope.only([]), [field])

    # ---- Statements that need more than a scope ----

    def fault(self, scope: Scope, depth: int) -> Lines:
        self.fault_is_due = False
        variables, statement, status = self.pick(FAULTS)
        suffix = self.fresh_name("_")
        scope.declarations.append(re.sub(r"\b[vi]\b", rf"\g<0>{suffix}", f"var {variables};"))
        statement = re.sub(r"\b[vi]\b", rf"\g<0>{suffix}", statement)
        return [f"{{$push}}{{$R+}}{{$Q+}} {statement}; {{$pop}} writeln('missed'); "
                f"{{ planted {status} }}"]

    def makers(self, scope: Scope, depth: int) -> list[Maker]:
        makers = super().makers(scope, depth)
        if self.closures and not scope.is_pure:
            makers += [lambda scope, _: self.new_closure(scope, self.pick(self.closures))] * 2
        return makers + [self.fault] * (2 * (self.fault_is_due and not scope.is_pure))

    # ---- The program ----

    def global_scope(self) -> Scope:
        scope = Scope(has_effects="order" in self.features)
        types = list(dict.fromkeys(self.types)) + self.dice.sample(self.types, 2)
        self.dice.shuffle(types)
        for number, type in enumerate(types):
            name = NAMES[number] if number < len(NAMES) else self.fresh_name("g")
            scope.declarations.append(f"var {name}: {type.name};")
            scope = scope.having(Place(name, type, is_lasting=True, can_be_captured=True))
            if "casts" in self.features and type in (LONGINT, LONGWORD) and self.chance(0.3):
                alias = self.fresh_name("g")
                scope.declarations.append(f"var {alias}: Quad absolute {name};")
                scope = scope.having(Place(alias, QUAD, is_lasting=True))
        return scope

    def declarations(self, scope: Scope) -> Lines:
        faults = ["  Fault = class end; Worse = class(Fault) end;"]
        return [f"const notes_releases = {'portable' not in self.features};", "type",
                "  Colour = (red, amber, green, blue, grey);",
                "  Quad = array[0..3] of byte; PQuad = ^Quad;",
                "  Link = ^Node; Node = record key: int64; next: Link end;",
                *faults * ("exceptions" in self.features),
                *INTERFACE_TYPES * ("interfaces" in self.features), *self.definitions,
                "var head: Link; sum, shown, fuel, nodes, one: int64; half: double;",
                *scope.declarations]

    def layout(self, declarations: Lines, routines: Lines, start: Lines, body: Lines) -> Lines:
        """A program, or a unit that has all but the body and then the program that uses it."""
        switches = ("{$modeswitch nestedprocvars}{$modeswitch nonlocalgoto}{$goto on}" +
                    self.pick(["", "{$T+}"]) + self.pick(["", "{$H+}"]))
        head = ["{$mode objfpc}" + switches, comment(self.features)]
        library = ["sysutils"] * ("caught" in self.features)
        uses = [f"uses {name};" for name in library]
        if "unit" not in self.features:
            return [*head, *uses, *declarations, *routines,
                    "begin", *indented(start + body), "end."]
        headings = [found[0] for line in routines
                    if (found := re.match(r"(procedure|function) \w+\(.*\)[^;]*;", line))]
        return [*head, "unit part; interface", *uses, *declarations, *headings, "implementation",
                *routines, "begin", *indented(start), "end.", AFTER_UNIT + switches,
                f"uses {', '.join([*library, 'part'])};", "begin", *indented(body), "end."]

    def step_of_main(self, step: Lines) -> Lines:
        if "exceptions" in self.features:
            step = ["try", *indented(step), "except", "  spell(ExceptObject.ClassName);"
                    if "caught" in self.features else "  note(-1);", "end;"]
        return [f"fuel := {self.between(5, 25)};", *step]

    def program(self) -> Lines:
        self.choose_types()
        scope = self.global_scope()
        variables = list(scope.variables.values())
        start = [f"one := paramcount + 1; half := one; half := half / 2;{NEEDED}",
                 *self.prologue(scope, variables)]
        methods: Lines = []
        if "classes" in self.features:
            methods, scope, creation = self.classes(scope)
            start += creation
        if "closures" in self.features:
            signature = self.routine_type("reference to %s")
            closures = [Routine(self.temporary(scope, "k", signature.name), signature,
                                is_global=True) for _ in range(2)]
            scope = replace(scope, routines=(*scope.routines, *closures))
            lines = self.new_closure(scope, closures[0])
            start += [*lines, f"{closures[1].text} := {closures[0].text};{NEEDED}"]
            self.closures = closures
        if "callbacks" in self.features:
            self.callback = self.routine_type("%s is nested")
        count = 40 if "large" in self.features else self.between(1, 2)
        routines, scope, steps = self.routines(scope, count, self.pick([1, 2, 2, 5]))
        steps += [self.calling(scope, routine) for routine in scope.routines if routine.is_global
                  and routine.text[0] != "p"] + [self.statement(scope, 2)]
        if self.fault_is_due:
            steps.append(self.fault(scope, 0))
        body = [line for step in steps for line in self.step_of_main(step)]
        body += [self.show(scope, place.text, place.type) for place in variables]
        support = SUPPORT + INTERFACE_SUPPORT * ("interfaces" in self.features)
        return self.layout(self.declarations(scope), [*support, *methods, *routines], start,
                           [*body, "writeln(sum);"])


def generate(seed: int) -> Program:
    writer = Writer(seed)
    return Program("\n".join(writer.program()) + "\n", writer.features, ".pas")


if __name__ == "__main__":
    print(generate(int(sys.argv[1])).text, end="")
