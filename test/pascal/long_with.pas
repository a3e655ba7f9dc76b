// A `with` on a long path still opens the variable itself, and fixes which one that is.
// RUN: %nestc run %s | FileCheck %s --match-full-lines
type Inner = record x: longint end;
var a: array[1..2, 1..1, 1..1, 1..1, 1..1, 1..1, 1..1, 1..1, 1..1,
             1..1, 1..1, 1..1, 1..1, 1..1, 1..1, 1..1, 1..1, 1..1] of Inner;
  i: longint;
begin
  i := 2;
  with a[i, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1] do begin i := 1; x := 7 end;
  writeln(a[2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1].x)
  // CHECK: 7
end.
