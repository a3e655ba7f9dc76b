"""Very long and very deep programs. `large.py SHAPE SIZE` prints one; `large.py` lists the shapes.

Each prints its own size, by a computation that needs the whole of it. A shape whose name ends in
.alg is ALGOL 60.
"""
import sys
from typing import Callable

Shape = Callable[[int], str]


def each(size: int, form: str, separator: str = "\n") -> str:
    """The form for each number up to the size: @ is the number, and ? the one before it."""
    return separator.join(form.replace("@", str(number)).replace("?", str(number - 1))
                          for number in range(1, size + 1))


def pascal(declarations: str, statements: str) -> str:
    return (f"{{$mode objfpc}}\nvar one, total: longint;\n{declarations}\nbegin\n"
            f"one := paramcount + 1;\n{statements};\nwriteln(total)\nend.\n")


def algol(declarations: str, statements: str) -> str:
    return (f"begin integer one, total;\n{declarations}\nininteger(0, one); total := 0;\n"
            f"{statements};\noutinteger(1, total)\nend\n")


def in_both(name: str, statements: Shape) -> dict[str, Shape]:
    return {f"{name}.pas": lambda n: pascal("", statements(n)),
            f"{name}.alg": lambda n: algol("", statements(n))}


WORK = "if x > @ then x := x - @ else x := x + one;\n" * 7 + "total := total + 1"

LONG: dict[str, Shape] = {
    **in_both("else-if", lambda n: f"one := one * {n};\n" +
              each(n, "if one = @ then total := @", "\nelse ")),
    **in_both("sum", lambda n: "total := " + each(n, "one", " +\n")),
    **in_both("statements", lambda n: each(n, "total := total + one", ";\n")),
    "conditions.pas": lambda n: pascal("", f"if {each(n, '(one <> -@)', ' and ')} then "
                                       f"total := {n}"),
    "concatenation.pas": lambda n: pascal("var s: ansistring;", "s := chr(96 + one); total := "
                                          f"length({each(n, 's', ' + ')})"),
    "writes.pas": lambda n: pascal("", each(n, "write('', '':one - 1); inc(total)", ";\n")),
    "case.pas": lambda n: pascal("", f"case one * {n} of\n{each(n, '@: total := @;')}\nend"),
    "table.pas": lambda n: pascal(f"const t: array[1..{n}] of longint = ({each(n, '@', ', ')});",
                                  f"total := t[{n} * one]"),
    "string-table.pas": lambda n: pascal(
        f"const t: array[1..{n}] of ansistring = (" + each(n, "'@'", ", ") + ");",
        f"val(t[{n} * one], total, one)"),
    "array.pas": lambda n: pascal(f"var a: array[1..{n}] of byte;",
                                  f"a[{n} * one] := 1; total := {n} * a[{n}] + a[one]"),
    "enumeration.pas": lambda n: pascal(f"type E = (e0, {each(n, 'e@', ', ')});",
                                        f"total := ord(e{n}) * one"),
    "fields.pas": lambda n: pascal(f"var r: record {each(n, 'f@: longint;')} end;",
                                   f"r.f{n} := {n} * one; total := r.f{n}"),
    "variables.pas": lambda n: pascal(f"var v0, {each(n, 'v@', ', ')}: longint;",
                                      each(n, "v@ := v? + one;") + f"total := v{n}"),
    "variables.alg": lambda n: algol(f"integer v0, {each(n, 'v@', ', ')};",
                                     "v0 := 0;" + each(n, "v@ := v? + one;") + f"total := v{n}"),
    "labels.pas": lambda n: pascal(f"label {each(n, 'l@', ', ')};",
                                   each(n, "if one = 0 then goto l@; total += 1; l@:", ";\n")),
    "labels.alg": lambda n: algol("", each(n, "if one = 0 then goto l@; total := total + 1; l@:",
                                           ";\n")),
    "switch.alg": lambda n: algol(f"switch s := {each(n, 'l@', ', ')};",
                                  f"goto s[{n} * one];\n" + each(n, "l@: total := @", ";\n")),
    # Ten lines to a procedure.
    "procedures.pas": lambda n: pascal(
        each(n, f"procedure p@(x: longint);\nbegin\n{WORK} end;"), each(n, "p@(one)", "; ")),
    "procedures.alg": lambda n: algol(
        each(n, f"procedure p@(x); value x; integer x;\nbegin\n{WORK} end;"),
        each(n, "p@(one)", "; ")),
    "call-chain.pas": lambda n: pascal(
        "procedure p0; begin end;\n" + each(n, "procedure p@; begin p?; total += one end;"),
        f"p{n}"),
    "call-chain.alg": lambda n: algol(
        "procedure p0(x); integer x; ;\n" +
        each(n, "procedure p@(x); integer x; begin p?(x); x := x + one end;"), f"p{n}(total)"),
}

DEEP: dict[str, Shape] = {
    **in_both("parentheses", lambda n: f"total := {'(' * n}one * {n}{')' * n}"),
    **in_both("compounds", lambda n: f"{'begin ' * n}total := {n}{' end' * n}"),
    **in_both("ifs", lambda n: each(n, "if one < @ + 1 then begin") + f" total := {n}" +
              " end" * n),
    "signs.pas": lambda n: pascal("", f"total := {'not not ' * (n // 2)}(one * {n})"),
    "loops.pas": lambda n: pascal("", f"{'repeat ' * n}total := {n}{' until one = 1' * n}"),
    "tries.pas": lambda n: pascal("", "try " * n + " finally inc(total) end" * n),
    "calls.pas": lambda n: pascal("function f(x: longint): longint; begin f := x + one end;",
                                  f"total := {'f(' * n}0{')' * n}"),
    "calls.alg": lambda n: algol("integer procedure f(x); integer x; f := x + one;",
                                 f"total := {'f(' * n}0{')' * n}"),
    "blocks.alg": lambda n: algol("", each(n, "begin integer v@; v@ := @;") + f" total := v{n}" +
                                  " end" * n),
    "nest.pas": lambda n: pascal(each(n, "procedure p;") + "\nbegin total += one end;" +
                                 "\nbegin p; total += one end;" * (n - 1), "p"),
    "nest.alg": lambda n: algol(each(n, "procedure p; begin") + " total := total + one end;" +
                                "\np; total := total + one end;" * (n - 1), "p"),
    "records.pas": lambda n: pascal(f"var r: {'record f: ' * n}longint{' end' * n};",
                                    f"r{'.f' * n} := {n}; total := r{'.f' * n}"),
    "withs.pas": lambda n: pascal(f"var r: {'record f: ' * n}longint{' end' * n};",
                                  f"with r do {'with f do ' * (n - 1)}total := {n} + f"),
    "arrays.pas": lambda n: pascal(f"var a: {'array[1..1] of ' * n}longint;",
                                   f"a{'[one]' * n} := {n}; total := a{'[1]' * n}"),
    "comments.pas": lambda n: pascal("", f"{'{' * n}{'}' * n} total := {n}"),
    "conditionals.pas": lambda n: pascal("", f"{'{$ifdef FPC}' * n} total := {n} {'{$endif}' * n}"),
}

SHAPES = LONG | DEEP

if __name__ == "__main__":
    print(SHAPES[sys.argv[1]](int(sys.argv[2])) if sys.argv[1:] else "\n".join(SHAPES))
