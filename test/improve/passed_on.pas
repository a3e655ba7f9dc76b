// A var parameter that a procedure passes on to itself is read anew by each call.
// RUN: for level in 1 2 3; do %nestc run -O$level %s; done | FileCheck %s --match-full-lines
program passed_on;
var first, second: int64;

function latest(var seen: int64; depth: longint): int64;
var i: longint;
begin
  latest := seen;
  for i := 1 to depth do
  begin
    first := first * 2 + i;
    latest := latest(seen, depth - 1)
  end
end;

begin
  first := 1;
  second := 5;
  writeln(latest(first, 2 + paramcount), ' ', latest(second, 1 + paramcount))
end.
// CHECK:      33 5
// CHECK-NEXT: 33 5
// CHECK-NEXT: 33 5
