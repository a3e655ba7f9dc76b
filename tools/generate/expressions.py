"""Places and expressions. Each integer carries the interval that it lies in, so that none
overflows and each can be made to fit where it goes."""
import math
from dataclasses import replace
from typing import Callable, NamedTuple

from model import (BOOLEAN, HANDLE, INTEGERS, LARGEST_REAL, LEAST, LETTER, LONGEST_STRING, LONGINT,
                   LONGWORD, MOST, QUAD, QWORD, REAL, Array, Chooser, Ordinal, Parameter, Place,
                   Pointer, Record, Routine, Scope, Set, Signature, String, Type)

Wanted = Callable[[Type], bool]


class Number(NamedTuple):
    text: str
    low: int
    high: int


def literal(value: int) -> Number:
    return Number("low(int64)" if value == LEAST else f"({value})" if value < 0 else str(value),
                  value, value)


def as_number(text: str, type: Ordinal) -> Number:
    reader = "int64" if type == QWORD else "ord" if type.maker else ""
    return Number(f"{reader}({text})" if reader else text, type.low, type.high)


def is_integer(type: Type) -> bool:
    return isinstance(type, Ordinal) and not type.maker


def quotient(dividend: int, divisor: int) -> int:
    return abs(dividend) // abs(divisor) * (1 if (dividend < 0) == (divisor < 0) else -1)


class Expressions(Chooser):
    # ---- Places ----

    def parts_of(self, type: Type) -> list[tuple[str, Type]]:
        """How to write each part of a place, which stands for %s, and the part's type."""
        if isinstance(type, Array):
            return [("%s[]", type.element)]
        if isinstance(type, Record):
            return [(f"%s.{name}", part) for name, part in type.fields]
        if isinstance(type, Pointer):
            return [("%s^", type.target)]
        if "casts" in self.features and type in (LONGINT, LONGWORD):
            return [("Quad(%s)", QUAD), ("PQuad(@%s)^", QUAD)]
        return []

    def holds(self, type: Type, wanted: Wanted) -> bool:
        return wanted(type) or any(self.holds(part, wanted) for _, part in self.parts_of(type))

    def descend(self, scope: Scope, place: Place, wanted: Wanted, depth: int) -> Place:
        parts = [part for part in self.parts_of(place.type) if self.holds(part[1], wanted)]
        if not parts or wanted(place.type) and self.chance(0.7):
            return place
        form, type = self.pick(parts)
        if isinstance(place.type, Array):
            index = self.index(scope, place.type, depth)
            part = replace(place, text=f"{place.text}[{index}]", type=type)
            if place.type.kind == "dynamic":
                part = replace(part, is_fragile=True, is_writable=not scope.is_pure)
        elif isinstance(place.type, Pointer):
            part = Place(form % place.text, type, not scope.is_pure, is_lasting=True)
        else:
            part = replace(place, text=form % place.text, type=type)
        return self.descend(scope, part, wanted, depth)

    def place(self, scope: Scope, wanted: Wanted, depth: int = 1,
              suits: Callable[[Place], bool] = lambda place: True) -> Place | None:
        roots = [root for root in scope.variables.values() if self.holds(root.type, wanted)]
        for _ in range(4 if roots else 0):
            root = self.pick(roots[-4:] if self.chance(0.4) else roots)  # the innermost are last
            place = self.descend(scope, root, wanted, depth)
            if suits(place):
                return place
        return None

    def target(self, scope: Scope, wanted: Wanted) -> Place | None:
        return self.place(scope, wanted, 2, lambda place: place.is_writable)

    def referent(self, scope: Scope, wanted: Wanted) -> Place | None:
        return self.place(scope, wanted, 1,
                          lambda place: place.is_writable and not place.is_fragile)

    def index(self, scope: Scope, array: Array, depth: int) -> str:
        narrow = [as_number(place.text, place.type) for place in scope.variables.values()
                  if isinstance(place.type, Ordinal)
                  and place.type.high - place.type.low <= array.high - array.low + self.slips()]
        if narrow and self.chance(0.75):
            value = narrow[-1] if self.chance(0.5) else self.pick(narrow)
            if self.chance(0.3):
                value = self.arithmetic(self.pick("+-*"), value, self.pick(narrow + [literal(2)]))
        elif depth > 0 and self.chance(0.6):
            value = self.number(scope, depth - 1)
        else:
            value = literal(self.between(array.low, array.high))
        slack = value.high > value.low and (self.slips() or
                                            value.high - value.low == array.high - array.low + 1
                                            and "careless" in self.features and self.chance(0.3))
        below = slack and self.chance(0.4)
        return self.fit(value, array.low - below, array.high + (slack and not below)).text

    # ---- Integers ----

    def constant(self, low: int, high: int) -> Number:
        edges = [low, low + 1, high - 1, high, 0, 1, -1, 2, 7, 255, 256, 2 ** 31, 2 ** 31 - 1]
        value = self.pick(edges) if self.chance(0.5) else self.between(-20, 100)
        return literal(value if low <= value <= high else self.between(low, high))

    def fit(self, value: Number, low: int, high: int) -> Number:
        """Some function of the value that lies within the bounds."""
        if low <= value.low and value.high <= high:
            return value
        if value.low == value.high or low == high:
            return self.constant(low, high)
        for type in INTEGERS:
            if (type.low, type.high) == (low, high) and self.chance(0.7):
                return Number(f"{type.name}({value.text})", low, high)
        width = min(high - low, 2 ** 62)
        if value.high - value.low > width:
            if self.chance(0.5):
                mask = 2 ** ((width + 1).bit_length() - 1) - 1
                value = Number(f"({self.wide(value)} and {mask})", 0, mask)
            else:
                rest = f"({self.wide(value)} mod {width + 1})"
                value = Number("abs" * (value.low < 0) + rest, 0, width)
        if low <= value.low and value.high <= high:
            return value
        if not LEAST < low - value.low < MOST:
            return self.constant(low, high)
        shift = self.pick([low - value.low, min(high - value.high, MOST)])
        shift = max(shift, LEAST + 1)
        text = f"({self.wide(value)} - {-shift})" if shift < 0 else f"({value.text} + {shift})"
        return Number(text, value.low + shift, value.high + shift)

    def wide(self, value: Number) -> str:
        """Free Pascal takes a sum of unsigned operands as unsigned. If what it leads to is stored
        in 32 bits, it even cuts the sum to that before a division, unless `abs` is in the way."""
        if value.text.isalnum():
            return value.text
        is_cut = value.low >= 0 and value.high > LONGWORD.high
        return f"abs(int64({value.text}))" if is_cut else f"int64({value.text})"

    def arithmetic(self, operator: str, left: Number, right: Number) -> Number:
        ends = [a + b if operator == "+" else a - b if operator == "-" else a * b
                for a in left[1:] for b in right[1:]]
        if min(ends) < LEAST or max(ends) > MOST:
            if not (left.low < left.high and right.low < right.high and self.slips()):
                return self.arithmetic(operator, self.fit(left, LONGINT.low, LONGINT.high),
                                       self.fit(right, LONGINT.low, LONGINT.high))
        texts = [self.wide(side) if operator == "-" or min(left.low, right.low) < 0 else side.text
                 for side in (left, right)]
        if max(ends) > MOST:
            texts = [f"int64({text})" for text in texts]
        return Number(f"({texts[0]} {operator} {texts[1]})", max(min(ends), LEAST),
                      min(max(ends), MOST))

    def digits(self, left: Number, right: Number) -> Number:
        """A quotient beside its remainder, or a modular sum."""
        base = literal(self.pick([3, 7, 10, 10000, 10 ** 9 + 7, 2 ** 32 - 1, 10 ** 18]))
        if self.chance(0.6):
            return self.arithmetic("-", self.division(left, base, "div"),
                                   self.division(left, base, "mod"))
        terms = (self.fit(side, 0, base.high - self.between(0, 1)) for side in (left, right))
        return self.division(self.arithmetic("+", *terms), base, "mod")

    def division(self, left: Number, right: Number, operator: str = "") -> Number:
        if right.low <= 0 <= right.high and not (right.low < right.high and self.slips()):
            right = (Number(f"(int64({right.text}) or 1)", right.low, right.high | 1)
                     if self.chance(0.5) else self.fit(right, 1, self.pick([7, 1000, MOST])))
        if left.low == LEAST and right.low < 0:
            left = self.fit(left, LONGINT.low, LONGINT.high)
        a, b = self.wide(left), self.wide(right)
        if (operator or self.pick(["div", "mod"])) == "mod":
            most = max(-right.low, right.high) - 1
            return Number(f"({a} mod {b})", max(-most, min(left.low, 0)),
                          min(most, max(left.high, 0)))
        divisors = [d for d in (right.low, -1, 1, right.high) if d and right.low <= d <= right.high]
        ends = [quotient(dividend, d) for dividend in left[1:] for d in divisors]
        return Number(f"({a} div {b})", min(ends), max(ends))

    def bits(self, left: Number, right: Number) -> Number:
        operator = self.pick(["and", "or", "xor", "shl", "shr"])
        if operator in ("shl", "shr"):
            text = f"(int64({left.text}) {operator} {self.fit(right, 0, 63).text})"
            fits = operator == "shr" and left.low >= 0
            return Number(text, 0, left.high) if fits else Number(text, LEAST, MOST)
        size = 1 << max(~left.low, left.high, ~right.low, right.high, 0).bit_length()
        if min(left.low, right.low) >= 0:
            return Number(f"({left.text} {operator} {right.text})", 0, size - 1)
        return Number(f"(int64({left.text}) {operator} int64({right.text}))", -size, size - 1)

    def unary(self, value: Number) -> Number:
        if value.low == LEAST or self.chance(0.2):
            return Number(f"(not int64({value.text}))", ~value.high, ~value.low)
        if self.chance(0.3):
            return Number(f"abs(int64({value.text}))", 0, max(-value.low, value.high))
        if self.chance(0.4):
            return Number(f"(-{self.wide(value)})", -value.high, -value.low)
        type = self.pick(INTEGERS)
        return Number(f"{type.name}({value.text})", type.low, type.high)

    def measure(self, scope: Scope, depth: int) -> Number:
        """An integer that comes from a value of another kind."""
        if "strings" in self.features and self.chance(0.5):
            text = self.string_within(scope, depth, LONGEST_STRING)
            form = self.pick(["length(%s)", "length(%s)", "pos('a', %s)"])
            return Number(form % text, 0, LONGEST_STRING)
        if "reals" in self.features and self.chance(0.6):
            text = self.value(scope, REAL, depth)
            most = int(LARGEST_REAL)
            return Number(f"{self.pick(['trunc', 'round'])}({text})", -most, most)
        if "interfaces" in self.features and self.chance(0.7):
            return Number(f"{self.value(scope, HANDLE, depth)}.key", 0, 255)
        return Number(f"ord({self.condition(scope, depth)})", 0, 1)

    def number(self, scope: Scope, depth: int) -> Number:
        if depth <= 0 or self.chance(0.15):
            place = self.place(scope, lambda type: isinstance(type, Ordinal), depth)
            if place and isinstance(place.type, Ordinal) and self.chance(0.85):
                return as_number(place.text, place.type)
            type = self.pick(INTEGERS)
            return self.constant(type.low, type.high)
        if self.chance(0.2) and (called := self.function(scope, is_integer, depth)):
            assert isinstance(called.type, Ordinal)
            return as_number(called.text, called.type)
        if self.chance(0.12):
            return self.measure(scope, depth - 1)
        left = self.number(scope, depth - 1)
        if self.chance(0.12):
            return self.unary(left)
        right = self.number(scope, self.between(0, depth - 1))
        if self.chance(0.6):
            return self.arithmetic(self.pick("++--*"), left, right)
        if self.chance(0.5):
            return self.division(left, right)
        return self.pick([self.bits, self.digits])(left, right)

    def ordinal(self, scope: Scope, type: Ordinal, depth: int) -> str:
        value = self.number(scope, depth)
        if not (type.is_exact and not type.maker and value.low <= type.low < value.high
                and self.slips()):
            value = self.fit(value, type.low, type.high)
        if type == QWORD:
            return f"qword(int64({value.text}))"
        return f"{type.maker}({value.text})" if type.maker else value.text

    # ---- Conditions ----

    def guard(self, scope: Scope) -> tuple[str, Scope]:
        """A test of a variable, and what is known while it holds and nothing changes."""
        integers = [place for place in scope.variables.values() if is_integer(place.type)]
        array = self.place(scope, lambda type: isinstance(type, Array), 0)
        low, high = (array.type.low, array.type.high) if array and isinstance(
            array.type, Array) else (1, self.pick([9, 1000, LONGINT.high - 1]))
        place = self.pick(integers) if integers else None
        if not place or not isinstance(place.type, Ordinal):
            return "true", scope.calm()
        low, high = max(low, place.type.low), min(high, place.type.high)
        tests = ([f"({place.text} >= {low})"] * (low > place.type.low) +
                 [f"({place.text} <= {high})"] * (high < place.type.high))
        if low >= high or not tests:
            return f"odd({place.text})", scope.calm()
        known = replace(place, type=Ordinal(place.type.name, low, high, False), is_writable=False)
        return " and ".join(tests), scope.calm().having(known)

    def comparison(self, scope: Scope, depth: int) -> str:
        operator = self.pick(["=", "<>", "<", "<=", ">", ">="])
        type = self.pick(self.types)
        if isinstance(type, Set):
            if self.chance(0.6):
                member = self.fit(self.number(scope, depth), 0, 255).text
                return f"({member} in {self.value(scope, type, depth)})"
            operator = self.pick(["=", "<>", "<=", ">="])
        elif not isinstance(type, String) and type not in (REAL, QWORD):
            left, right = self.number(scope, depth), self.number(scope, 0)
            return f"({self.wide(left)} {operator} {self.wide(right)})"
        return f"({self.value(scope, type, depth)} {operator} {self.value(scope, type, 0)})"

    def condition(self, scope: Scope, depth: int) -> str:
        kind = self.between(0, 9) if depth > 0 else self.between(4, 9)
        if kind < 2:
            left, right = self.condition(scope, depth - 1), self.condition(scope, depth - 1)
            return f"({left} {self.pick(['and', 'or', 'and', 'or', 'xor'])} {right})"
        if kind == 2:
            return f"(not {self.condition(scope, depth - 1)})"
        if kind == 3:
            test, known = self.guard(scope)
            return f"({test} and {self.condition(known, depth - 1)})"
        if kind == 4 and (flag := self.place(scope, lambda type: type == BOOLEAN, depth)):
            return flag.text
        if kind == 5:
            return f"odd({self.number(scope, depth).text})"
        return self.comparison(scope, depth - 1)

    # ---- Reals, strings and sets ----

    def real(self, scope: Scope, depth: int) -> tuple[str, float]:
        """With a bound on its size. It is a double on every target: no constant stands alone."""
        if depth <= 0:
            place = self.place(scope, lambda type: type == REAL, depth + 1)
            if place and self.chance(0.8):
                return place.text, LARGEST_REAL
            return f"(half * {self.fit(self.number(scope, 0), -999, 999).text})", 500
        (left, size), (right, other) = self.real(scope, depth - 1), self.real(scope, 0)
        return self.pick([(f"({left} + {right})", size + other), (f"(-{left})", size),
                          (f"({left} - {right})", size + other), (f"sqrt(abs({left}))", size + 1),
                          (f"({left} / (abs({right}) + 1.5))", size), (f"({left} * 0.75)", size)] +
                         [(f"({left} * {right})", size * other)] * (size * other < 2.0 ** 62))

    def string(self, scope: Scope, depth: int) -> tuple[str, int]:
        """With a bound on its length."""
        def is_string(type: Type) -> bool:
            return isinstance(type, String)

        kind = self.between(0, 5) if depth > 0 else self.between(4, 7)
        if kind < 2:
            left = self.string_within(scope, depth - 1, LONGEST_STRING)
            right = (self.ordinal(scope, LETTER, 0) if self.chance(0.3) else
                     self.string_within(scope, depth - 1, LONGEST_STRING))
            return f"({left} + {right})", 2 * LONGEST_STRING
        if kind == 2:
            start, count = (self.fit(self.number(scope, 0), low, 12).text for low in (1, -1))
            return f"copy({self.string(scope, depth - 1)[0]}, {start}, {count})", 12
        if kind == 3 and (called := self.function(scope, is_string, depth)):
            return called.text, LONGEST_STRING
        if kind < 7 and (place := self.place(scope, is_string, depth)):
            return place.text, LONGEST_STRING
        letters = "".join(self.pick("abcz ") for _ in range(self.pick([0, 2, 2, 3, 9, 17])))
        return f"'{letters}'", len(letters)

    def string_within(self, scope: Scope, depth: int, room: int) -> str:
        text, length = self.string(scope, depth)
        return text if length <= room else f"copy({text}, 1, {room})"

    def set(self, scope: Scope, type: Set, depth: int) -> str:
        if depth > 0 and self.chance(0.6):
            left, right = self.set(scope, type, depth - 1), self.set(scope, type, depth - 1)
            return f"({left} {self.pick(['+', '+', '-', '*', '><'])} {right})"
        if self.chance(0.6) and (place := self.place(scope, lambda other: other == type, depth)):
            return place.text
        members = [self.fit(self.number(scope, 0), type.low, type.high) for _ in range(3)]
        if all(member.low == member.high for member in members) or self.chance(0.3):
            return f"[{members[0].text}]"
        if self.chance(0.5):
            return f"[{members[0].text}..{members[1].text}]"
        first = self.between(type.low, type.high)
        return f"([{first}..{self.between(first, type.high)}] + [{members[2].text}])"

    # ---- Any type ----

    def value(self, scope: Scope, type: Type, depth: int) -> str:
        """Empty if the type is structured and the scope has no value of it."""
        if isinstance(type, Ordinal):
            return self.ordinal(scope, type, depth)
        if isinstance(type, String):
            return self.string_within(scope, depth, 255 if type.truncates else LONGEST_STRING)
        if isinstance(type, Set):
            return self.set(scope, type, depth)
        if type == BOOLEAN:
            return self.condition(scope, depth)
        if type == REAL:
            text, size = self.real(scope, depth)
            excess = math.ceil(math.log2(size / LARGEST_REAL))
            return f"({text} / {2 ** excess})" if excess > 0 else text
        if isinstance(type, Signature):
            fitting = [routine.text if routine.is_value else f"@{routine.text}"
                       for routine in scope.routines if routine.signature == type and
                       not (type.result and routine.text in scope.within)]
            return self.pick(fitting[-2:] or [""])
        if isinstance(type, Pointer) and self.chance(0.7):
            target = type.target
            place = self.place(scope, lambda other: other == target, 1,
                               lambda place: place.is_lasting and not place.is_fragile)
            if place:
                return f"@{place.text}"
        place = (depth > 0 and self.chance(0.4) and
                 self.function(scope, lambda other: other == type, depth) or
                 self.place(scope, lambda other: other == type, depth))
        if type == HANDLE and (not place or self.chance(0.4)):
            return f"handle_for({self.fit(self.number(scope, depth - 1), 0, 255).text})"
        return place.text if place else ""

    # ---- Calls ----

    def argument(self, scope: Scope, parameter: Parameter, depth: int) -> str:
        formal = parameter.type

        def fits(type: Type) -> bool:
            if isinstance(formal, Array) and formal.kind == "open":
                return (isinstance(type, Array) and type.element == formal.element and
                        type.high - type.low >= formal.high and type.kind != "dynamic")
            return type == formal

        if parameter.mode == "name":  # or a chain of them could take exponential time
            scope = scope.calm().only([place for place in scope.variables.values()
                                       if not place.is_by_name])
        if parameter.mode in ("", "const") and not (isinstance(formal, Array) and
                                                    formal.kind == "open"):
            return self.value(scope, formal, depth)
        place = self.referent(scope, fits)
        return place.text if place else ""

    def call(self, scope: Scope, routine: Routine, depth: int) -> str:
        """Empty if the scope lacks something that the routine needs."""
        arguments = [self.argument(scope, parameter, depth)
                     for parameter in routine.signature.parameters]
        return f"{routine.text}({', '.join(arguments)})" if all(arguments) else ""

    def function(self, scope: Scope, wanted: Wanted, depth: int) -> Place | None:
        functions = [(routine, result) for routine in scope.routines
                     if (result := routine.signature.result) and wanted(result) and
                     (routine.is_pure or scope.has_effects)]
        if not functions:
            return None
        routine, result = self.pick(functions)
        text = self.call(scope, routine, depth - 1)
        return Place(text, result) if text else None
