"""What the generator knows of the program that it is writing: types, variables and scopes.

A type here is a promise about values, often stronger than its Pascal declaration: a `longint` may
be known to stay within 0..9. Every assignment keeps the promise and every use may lean on it, so
the program is valid for reasons that the compiler has to find out for itself.
"""
import random
import re
from dataclasses import dataclass, field, replace
from typing import Literal, Sequence, TypeVar

T = TypeVar("T")
Lines = list[str]

LEAST, MOST = -2 ** 63, 2 ** 63 - 1
NEEDED = "\t"  # unseen, it ends a line without which the program would not be valid
AFTER_UNIT = "{$mode objfpc} program p;"  # what stands before this is a unit


@dataclass(frozen=True)
class Ordinal:
    name: str
    low: int
    high: int
    is_exact: bool = True  # the declaration says the same, so a check guards the promise
    maker: str = ""  # what makes one from an integer, unless it is one


@dataclass(frozen=True)
class Simple:
    name: str


@dataclass(frozen=True)
class String:
    name: str
    truncates: bool


@dataclass(frozen=True)
class Set:
    name: str
    low: int
    high: int


@dataclass(frozen=True)
class Array:
    """Only a fixed array is sure to end at `high`; the others may go on."""
    name: str
    low: int
    high: int
    element: "Type"
    kind: Literal["fixed", "dynamic", "open", "late"] = "fixed"


@dataclass(frozen=True)
class Record:
    name: str
    fields: tuple[tuple[str, "Type"], ...]


@dataclass(frozen=True)
class Pointer:
    """Never nil, and what it points to is never freed."""
    name: str
    target: "Type"


@dataclass(frozen=True)
class Parameter:
    mode: str
    type: "Type"


@dataclass(frozen=True)
class Signature:
    name: str
    parameters: tuple[Parameter, ...]
    result: "Type | None"


Type = Ordinal | Simple | String | Set | Array | Record | Pointer | Signature

BYTE = Ordinal("byte", 0, 255)
WORD = Ordinal("word", 0, 65535)
LONGINT = Ordinal("longint", -2 ** 31, 2 ** 31 - 1)
LONGWORD = Ordinal("longword", 0, 2 ** 32 - 1)
INT64 = Ordinal("int64", LEAST, MOST)
INTEGERS = [BYTE, Ordinal("shortint", -128, 127), WORD, Ordinal("smallint", -32768, 32767),
            LONGINT, LONGWORD, INT64]
QWORD = Ordinal("qword", LEAST, MOST, False, "qword")
LETTER = Ordinal("char", 97, 122, False, "chr")
BOOLEAN = Simple("boolean")
REAL = Simple("double")
HANDLE = Simple("Handle")  # an interface, never nil
LARGEST_REAL = 2.0 ** 30
LONGEST_STRING = 60
QUAD = Array("Quad", 0, 3, BYTE)  # what a cast sees in four bytes


@dataclass(frozen=True)
class Place:
    text: str
    type: Type
    is_writable: bool = True
    is_lasting: bool = False  # to the end of the program
    is_fragile: bool = False  # it may move or vanish during a call
    can_be_captured: bool = False
    is_by_name: bool = False


@dataclass(frozen=True)
class Routine:
    text: str
    signature: Signature
    is_pure: bool = False
    is_global: bool = False
    is_value: bool = False


@dataclass(frozen=True)
class Scope:
    """What a statement or expression may use and do."""
    variables: dict[str, Place] = field(default_factory=dict)
    routines: tuple[Routine, ...] = ()
    labels: tuple[str, ...] = ()
    within: tuple[str, ...] = ()  # the routines around it, whose names stand for their results
    declarations: Lines = field(default_factory=list)  # of the routine's variables; it grows
    is_pure: bool = False  # nothing outside the routine may change
    has_effects: bool = False  # an expression may call a function that changes things
    can_break: bool = False
    can_exit: bool = False
    loops: int = 0

    def having(self, *places: Place) -> "Scope":
        names = {place.text for place in places}
        kept = {name: place for name, place in self.variables.items() if name not in names}
        return replace(self, variables=kept | {place.text: place for place in places})

    def only(self, places: Sequence[Place]) -> "Scope":
        return replace(self, variables={place.text: place for place in places})

    def calm(self) -> "Scope":
        return replace(self, has_effects=False) if self.has_effects else self


@dataclass(frozen=True)
class Program:
    text: str
    features: set[str]
    suffix: str
    options: tuple[str, ...] = ()  # what every build by nestc needs


class Chooser:
    """The random choices of one program, and the features that it may use."""

    def __init__(self, dice: random.Random, features: set[str]) -> None:
        self.dice = dice
        self.features = features
        self.types: list[Type] = []
        self.names = 0

    def chance(self, probability: float) -> bool:
        return self.dice.random() < probability

    def pick(self, choices: Sequence[T]) -> T:
        return self.dice.choice(choices)

    def between(self, low: int, high: int) -> int:
        return self.dice.randint(low, high)

    def slips(self) -> bool:
        """Whether to leave something to a run-time check."""
        rate = 0.2 if "caught" in self.features else 0.05
        return "careless" in self.features and self.chance(rate)

    def some(self, names: Sequence[str], probability: float) -> set[str]:
        return {name for name in names if self.chance(probability)}

    def expand(self, template: str) -> str:
        """Chooses within each {this|that|!slip}; one that starts with ! only if it `slips`."""
        def choose(group: re.Match[str]) -> str:
            forms = group[1].split("|")
            slips = [form[1:] for form in forms if form.startswith("!")]
            return self.pick(slips if slips and self.slips() else
                             [form for form in forms if not form.startswith("!")])

        count = 1
        while count:
            template, count = re.subn(r"\{([^{}]*)\}", choose, template)
        return template

    def fresh_name(self, stem: str) -> str:
        self.names += 1
        return f"{stem}{self.names}"

    def temporary(self, scope: Scope, stem: str, type_name: str) -> str:
        name = self.fresh_name(stem)
        scope.declarations.append(f"var {name}: {type_name};")
        return name


def mentions(text: str, name: str) -> bool:
    return renamed(text, {name: ""}) != text


def renamed(text: str, names: dict[str, str]) -> str:
    """Each of the words is replaced, unless it names a field."""
    return re.sub(r"(?<![\w'])(?<![^.]\.)\w+", lambda word: names.get(word[0], word[0]), text)


def comment(features: set[str]) -> str:
    return f"{{ {' '.join(sorted(features))} }}"


def indented(lines: Lines) -> Lines:
    return ["  " + line for line in lines]


def compound(head: str, body: Lines) -> Lines:
    return [f"{head} begin".lstrip(), *indented(body), "end;"]
