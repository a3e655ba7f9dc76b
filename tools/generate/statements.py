"""Statements. Loops are short, and calls and jumps use up `fuel`, so every program ends."""
from dataclasses import replace
from typing import Callable

from expressions import Expressions, as_number, is_integer, literal
from model import (BOOLEAN, HANDLE, INT64, INTEGERS, LEAST, LETTER, NEEDED, REAL, Array, Lines,
                   Ordinal, Place, Pointer, Record, Routine, Scope, Set, String, Type, compound,
                   indented)

Maker = Callable[[Scope, int], Lines]


def is_assignable(type: Type) -> bool:
    return not isinstance(type, Array) or type.kind in ("fixed", "dynamic")


class Statements(Expressions):
    # ---- Whole variables ----

    def each_element(self, scope: Scope, text: str, array: Array,
                     visit: Callable[[Scope, str, Type], str]) -> str:
        counter = self.temporary(scope, "i", "longint")
        inner = scope.having(Place(counter, Ordinal("longint", array.low, array.high), False))
        return (f"for {counter} := {array.low} to {array.high} do begin "
                f"{visit(inner, f'{text}[{counter}]', array.element)} end;")

    def initialise(self, scope: Scope, text: str, type: Type) -> str:
        if isinstance(type, Array):
            sizing = f"setlength({text}, {type.high + 1}); " if type.kind == "dynamic" else ""
            return sizing + self.each_element(scope, text, type, self.initialise)
        if isinstance(type, Record):
            return " ".join(self.initialise(scope, f"{text}.{name}", part)
                            for name, part in type.fields)
        if isinstance(type, Pointer):
            return f"new({text}); {self.initialise(scope, f'{text}^', type.target)}"
        return f"{text} := {self.value(scope, type, 0)};"

    def show(self, scope: Scope, text: str, type: Type) -> str:
        if isinstance(type, Ordinal):
            return f"note({as_number(text, type).text});"
        if isinstance(type, Array):
            return self.each_element(scope, text, type, self.show)
        if isinstance(type, Record):
            return " ".join(self.show(scope, f"{text}.{name}", part) for name, part in type.fields)
        if isinstance(type, Pointer):
            return self.show(scope, f"{text}^", type.target)
        if isinstance(type, Set):
            counter = self.temporary(scope, "i", "byte")
            return f"for {counter} in {text} do note({counter});"
        if type == HANDLE:
            return f"note({text}.key);"
        if type == REAL:
            return f"note(trunc({text} * 1073741824));"
        return f"note(ord({text}));" if type == BOOLEAN else f"spell({text});"

    # ---- Assignments ----

    def assignment(self, scope: Scope, depth: int = 0) -> Lines:
        target = self.target(scope, is_assignable if self.chance(0.6) else is_integer)
        value = target and self.value(scope, target.type, self.between(1, 2))
        return [f"{target.text} := {value};"] if target and value else []

    def guarded_assignment(self, scope: Scope, depth: int) -> Lines:
        test, known = self.guard(scope)
        return [f"if {test} then {line}" for line in self.assignment(known)]

    def choice(self, scope: Scope, depth: int) -> Lines:
        """What may become a select. The arm that is not taken would often fail."""
        scope = scope.calm()
        target = self.target(scope, is_integer)
        if not target or not isinstance(target.type, Ordinal):
            return []
        text, type = target.text, target.type
        other = f" else {text} := {self.value(scope, type, 0)}" * self.chance(0.6)
        step = self.between(1, min(9, type.high - type.low))
        if self.chance(0.4):
            return [f"if {self.condition(scope, 1)} then {text} := {self.value(scope, type, 1)}"
                    f"{other};"]
        slack = type.is_exact and self.slips()
        test, sign = self.pick([(f"<= {literal(type.high - step + slack).text}", "+"),
                                (f">= {literal(type.low + step - slack).text}", "-")])
        change = self.pick([f"{text} := {text} {sign} {step}",
                            f"{'inc' if sign == '+' else 'dec'}({text}, {step})"])
        return [f"if {text} {test} then {change}{other};"]

    def wrapping(self, scope: Scope, depth: int) -> Lines:
        if "careless" in self.features:  # which relies on the checks
            return []
        scope = scope.calm()
        target = self.target(scope, lambda type: type in INTEGERS)
        factor, term = self.number(scope, 0).text, self.number(scope, 0).text
        return [f"{{$push}}{{$R-}}{{$Q-}} {target.text} := {target.text} * {factor} + {term}; "
                "{$pop}"] if target else []

    def string_update(self, scope: Scope, depth: int) -> Lines:
        target = self.target(scope.calm(), lambda type: isinstance(type, String))
        if not target:
            return []
        text = target.text
        place = self.fit(self.number(scope.calm(), 0), 1, 9).text
        parts = [self.pick([text, self.string_within(scope, 1, 20), self.value(scope, LETTER, 1)])
                 for _ in range(self.between(1, 2))]
        letter = self.value(scope.calm(), LETTER, 1)
        return [self.pick([
            f"if length({text}) <= 20 then {text} := {text} + {' + '.join(parts)};",
            f"if length({text}) <= 20 then {text} := {parts[0]} + {text};",
            f"if length({text}) <= 20 then "
            f"insert({self.string_within(scope.calm(), 0, 20)}, {text}, {place});",
            f"delete({text}, {place}, {self.between(0, 5)});",
            f"if {place} <= length({text}) + {int(self.slips())} then {text}[{place}] := {letter};"
            if isinstance(target.type, String) and not target.type.truncates else
            f"if length({text}) > 2 then {text}[3] := {letter};",
            f"str({self.number(scope.calm(), 1).text}, {text});"])]

    def set_update(self, scope: Scope, depth: int) -> Lines:
        scope = scope.calm()
        target = self.target(scope, lambda type: isinstance(type, Set))
        if not target or not isinstance(target.type, Set):
            return []
        member = self.fit(self.number(scope, 1), target.type.low, target.type.high).text
        return [self.pick([f"{self.pick(['include', 'exclude'])}({target.text}, {member});",
                           f"{target.text} := {target.text} {self.pick('+-')} [{member}];"])]

    def resizing(self, scope: Scope, depth: int) -> Lines:
        scope = scope.calm()
        target = self.target(scope, lambda type: isinstance(type, Array) and type.kind == "dynamic")
        if not target or not isinstance(target.type, Array):
            return []
        least = target.type.high + 1
        size = self.fit(self.number(scope, 1), least, least + 40).text
        if self.chance(0.3):
            return [f"setlength({target.text}, {size});"]
        text, element = target.text, self.value(scope, target.type.element, 1)
        if element and "portable" not in self.features and self.chance(0.6):
            return [f"if length({text}) < 40 then " + self.pick([
                f"{text} := concat({text}, [{element}]);",
                f"insert({element}, {text}, length({text}));"])]
        held = self.temporary(scope, "t", target.type.name)  # Free Pascal empties a target first
        return [f"{held} := copy({self.value(scope, target.type, 0)}); {target.text} := {held};"]

    def observation(self, scope: Scope, depth: int) -> Lines:
        type = self.pick([INT64, self.pick(self.types)])
        if isinstance(type, (Array, Record, Pointer, Set)):
            type = INT64
        return [self.show(scope, self.value(scope, type, 2), type)]

    # ---- Control ----

    def block(self, scope: Scope, depth: int, most: int = 2) -> Lines:
        return [line for _ in range(self.between(1, most)) for line in self.statement(scope, depth)]

    def conditional(self, scope: Scope, depth: int) -> Lines:
        lines = compound(f"if {self.condition(scope, 1)} then", self.block(scope, depth))
        if self.chance(0.6):
            return lines
        return lines[:-1] + compound("end else", self.block(scope, depth))

    def case(self, scope: Scope, depth: int) -> Lines:
        first = self.pick([0, -3, 250, 2 ** 31 - 12])
        selector = self.fit(self.number(scope, 1), first, first + 11)
        if selector.low == selector.high:
            return []
        lines = [f"case int64({selector.text}) of"]
        for _ in range(self.pick([2, 2, 3, 6])):
            last = first + self.pick([0, 0, 1])
            labels = f"{first}..{last}" if last > first else str(first)
            lines += indented(compound(f"{labels}:", self.statement(scope, min(depth, 1) - 1)))
            first = last + 1
        return [*lines, "else", *indented(self.statement(scope, 0)), "end;"]

    def loop_body(self, scope: Scope, depth: int, *places: Place) -> Lines:
        return self.block(replace(scope.having(*places), can_break=True, loops=scope.loops + 1),
                          depth if self.chance(0.4) else 0, 3)

    def counting(self, scope: Scope, depth: int) -> Lines:
        array = self.place(scope, lambda type: isinstance(type, Array), 0)
        type = self.pick(INTEGERS)
        if array and isinstance(array.type, Array) and self.chance(0.85):
            low, high = array.type.low, array.type.high - self.pick([0, 0, 0, 1])
        else:
            low = self.pick([max(type.low, LEAST + 1), type.high - 7, 0, 1])
            high = low + 7
        if low < type.low or high > type.high:
            type = INT64
        middle = (low + high) // 2
        ends = [literal(end).text if self.chance(0.5) else
                self.fit(self.number(scope, 1), *sorted((end, middle))).text for end in (low, high)]
        limits = " to ".join(ends) if self.chance(0.7) else " downto ".join(reversed(ends))
        name = self.temporary(scope, "i", type.name)
        counter = Place(name, Ordinal(type.name, low, high, False), is_writable=False)
        return compound(f"for {name} := {limits} do", self.loop_body(scope, depth, counter))

    def repeating(self, scope: Scope, depth: int) -> Lines:
        name, most = self.temporary(scope, "n", "longint"), self.between(2, 7)
        counter = Place(name, Ordinal("longint", 1, most, False), is_writable=False)
        body = indented([f"inc({name});{NEEDED}", *self.loop_body(scope, depth, counter)])
        test = self.condition(scope, 1)
        if self.chance(0.5):
            return [f"{name} := 0; while ({name} < {most}) and {test} do begin", *body, "end;"]
        return [f"{name} := 0; repeat", *body, f"until ({name} >= {most}) or {test};"]

    def scanning(self, scope: Scope, depth: int) -> Lines:
        """A loop whose bounds only the run-time length of a string or array makes safe."""
        whole = self.place(scope.calm(), lambda type: isinstance(type, (String, Array)), 0,
                           lambda place: "[" not in place.text)
        if not whole:
            return []
        text, counter = whole.text, self.temporary(scope, "i", "longint")
        if isinstance(whole.type, String):
            return [f"for {counter} := 1 to length({text}) do "
                    f"sum := (sum * 3 + ord({text}[{counter}])) mod 1000003;"]
        assert isinstance(whole.type, Array)
        if not is_integer(whole.type.element) or whole.type.kind in ("late", "open"):
            return [f"note(length({text}));"]
        return [f"for {counter} := low({text}) + 1 to high({text}) + {int(self.slips())} do "
                f"if {text}[{counter}] > {text}[{counter} - 1] then inc(sum, {counter} and 15);"]

    def with_record(self, scope: Scope, depth: int) -> Lines:
        record = self.referent(scope, lambda type: isinstance(type, Record))
        if not record or not isinstance(record.type, Record):
            return []
        fields = (Place(name, type) for name, type in record.type.fields)
        return compound(f"with {record.text} do", self.block(scope.having(*fields), depth))

    def jump(self, scope: Scope, depth: int) -> Lines:
        ways = (["break", "continue"] * scope.can_break + ["exit"] * scope.can_exit +
                [f"if fuel > 0 then begin dec(fuel); goto {label} end" for label in scope.labels])
        if "exceptions" in self.features and not scope.is_pure:
            ways += [f"raise {self.pick(['Fault', 'Worse'])}.Create"] * 2
        return [f"if {self.condition(scope, 1)} then {self.pick(ways)};"] if ways else []

    def attempt(self, scope: Scope, depth: int) -> Lines:
        scope = replace(scope, labels=())
        body = ["try", *indented(self.block(scope, depth, 3) + self.jump(scope, 0))]
        if self.chance(0.5):
            ending = replace(scope, can_break=False, can_exit=False)
            return [*body, "finally", *indented(self.block(ending, depth)), "end;"]
        handler = self.block(scope, depth) + ["raise;"] * self.chance(0.2)
        if self.chance(0.5):
            handler = compound(f"on {self.pick(['Fault', 'Worse'])} do", handler)
        return [*body, "except", *indented(handler), "end;"]

    def calling(self, scope: Scope, routine: Routine) -> Lines:
        """Free Pascal may find a target before or after a call, so the result waits in between."""
        call, result = self.call(scope, routine, 1), routine.signature.result
        if not call or not result:
            return [f"{call};"] * bool(call)
        target = self.target(scope, lambda type: type == result)
        if target and scope.has_effects:
            return [f"{target.text} := {call};"]
        held = self.temporary(scope, "t", result.name)
        use = f"{target.text} := {held};" if target else self.show(scope, held, result)
        return [f"{held} := {call}; {use}"]

    def some_call(self, scope: Scope, depth: int) -> Lines:
        return self.calling(scope, self.pick(scope.routines[-5:])) if scope.routines else []

    # ---- Storage ----

    def borrowing(self, scope: Scope, depth: int) -> Lines:
        type = self.pick(self.types)
        name = self.temporary(scope, "q", f"^{type.name}")
        start = f"new({name}); {self.initialise(scope.calm(), f'{name}^', type)}{NEEDED}"
        body = self.block(scope.having(Place(f"{name}^", type)), depth, 3)
        return compound("", [start, *body, self.show(scope, f"{name}^", type), f"dispose({name});"])

    def list_operation(self, scope: Scope, depth: int) -> Lines:
        node, key = self.temporary(scope, "q", "Link"), self.value(scope.calm(), INT64, 1)
        test = "true" if self.slips() else "head <> nil"
        return [self.pick([
            f"if nodes < 20 then begin new({node}); {node}^.key := {key}; {node}^.next := head; "
            f"head := {node}; inc(nodes) end;"] * 2 + [
            f"if {test} then begin {node} := head; head := head^.next; note({node}^.key); "
            f"dispose({node}); dec(nodes){f'; note({node}^.key)' * self.slips()} end;",
            f"{node} := head; while {node} <> nil do begin note({node}^.key); "
            f"{node}^.key := {key}; {node} := {node}^.next end;"])]

    def inner_variable(self, scope: Scope, depth: int) -> Lines:
        type, name = self.pick(self.types), self.pick("abcdefgh")
        outer = scope.calm().only([place for place in scope.variables.values()
                                   if place.text != name])
        start = f"var {name}: {type.name}; {self.initialise(outer, name, type)}{NEEDED}"
        inner = scope.having(Place(name, type, can_be_captured=True))
        return compound("", [start, *self.block(inner, depth, 3)])

    # ---- Files ----

    def is_plain(self, type: Type) -> bool:
        """Whether a typed file can hold it."""
        return not self.holds(type, lambda part: isinstance(part, Pointer) or part == HANDLE or
                              part == String("ansistring", False) or
                              isinstance(part, Array) and part.kind != "fixed")

    def with_file(self, scope: Scope, type_name: str, use: str) -> Lines:
        """In the use, % is the file. Nothing in it calls a routine that could open another."""
        name = self.temporary(scope, "f", type_name)
        return [f"assign(%, 'data'); rewrite(%); {use} close(%);".replace("%", name)]

    def typed_file(self, scope: Scope, depth: int) -> Lines:
        scope = scope.calm()
        target = self.target(scope, self.is_plain)
        if not target:
            return []
        wanted = target.type
        source = self.place(scope, lambda type: type == wanted) or target
        position = self.between(0, 1) + self.slips()
        return self.with_file(scope, f"file of {target.type.name}",
                              f"write(%, {target.text}, {source.text}); seek(%, {position}); "
                              f"read(%, {target.text}); note(filepos(%));")

    def text_file(self, scope: Scope, depth: int) -> Lines:
        scope = scope.calm()
        target = self.target(scope, lambda type: is_integer(type) or isinstance(type, String))
        if not target:
            return []
        width = f":{self.between(0, 9)}" * self.chance(0.3)
        return self.with_file(scope, "text",
                              f"writeln(%, {self.value(scope, target.type, 1)}{width}); reset(%); "
                              f"readln(%, {target.text}); note(ord(eof(%)));")

    def makers(self, scope: Scope, depth: int) -> list[Maker]:
        """What may stand here; the more often in the list, the more likely."""
        may_nest, may_loop, acts = depth > 0, depth > 0 and scope.loops < 2, not scope.is_pure
        # A routine that writes nothing out may change little enough to borrow its parameters.
        shows = acts and not ("quiet" in self.features and scope.within)
        table: list[tuple[Maker, int, str]] = [
            (self.assignment, 8, ""), (self.guarded_assignment, 1, ""), (self.choice, 3, ""),
            (self.wrapping, 1, ""), (self.string_update, 5, "strings"),
            (self.set_update, 2, "sets"), (self.resizing, 2, "dynamic"),
            (self.observation, 2 * shows, ""), (self.scanning, shows, ""), (self.jump, 1, ""),
            (self.jump, 1, "goto"), (self.some_call, 3 * acts, ""),
            (self.list_operation, 3 * acts, "heap"), (self.conditional, 3 * may_nest, ""),
            (self.case, may_nest, ""), (self.counting, 9 * may_loop, ""),
            (self.repeating, 2 * may_loop, ""), (self.with_record, 2 * may_nest, "records"),
            (self.attempt, 5 * may_nest * acts, "exceptions"),
            (self.borrowing, 2 * may_nest * acts, "heap"),
            (self.typed_file, 2 * acts, "files"), (self.text_file, 2 * acts, "files"),
            (self.inner_variable, 4 * may_nest, "blocks")]
        return [maker for maker, weight, feature in table
                if not feature or feature in self.features for _ in range(weight)]

    def statement(self, scope: Scope, depth: int) -> Lines:
        makers = self.makers(scope, depth)
        for _ in range(5):
            if lines := self.pick(makers)(scope, depth - 1):
                return lines
        return []
