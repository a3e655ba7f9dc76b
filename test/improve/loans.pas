// A string is passed without a new reference only if nothing can release it during the call.
// RUN: %everywhere %s | FileCheck %s --match-full-lines
// RUN: %nestc -emit-llvm %s -o - | FileCheck %s --check-prefix=IR
{$mode objfpc}{$H+}
program loans;
type link = ^node; node = record name: string end;
var
  names: array of string;
  first: link;
  other: string;

procedure reset_all;
begin
  names := ['one' + copy('?', 1, paramcount), 'two'];
  new(first);
  first^.name := names[0] + '!'
end;

procedure show(const s: string; way: integer);
begin
  case way of
    0: names[0] := 'gone';
    1: names := nil;
    2: dispose(first)
  end;
  other := stringofchar('x', length(s));
  writeln(s)
end;

function starts(const s: string): char;
begin
  result := s[1]
end;

function initial(i: integer): char; cdecl; public name 'initial';
begin
  result := starts(names[i])
end;

begin
  reset_all; show(names[0], 0);
  reset_all; show(names[0], 1);
  reset_all; show(first^.name, 2);
  writeln(initial(1))
end.
// CHECK:      one
// CHECK-NEXT: one
// CHECK-NEXT: one!
// CHECK-NEXT: t
// IR-LABEL: define {{.*}}@initial(
// IR-NOT:   store
// IR:       {{^}}}
