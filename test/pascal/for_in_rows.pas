// The variable's type decides whether a loop takes the rows of a matrix or its elements.
// RUN: %nestc run %s | FileCheck %s --match-full-lines
type Row = array[1..2] of longint;
var m: array[3..4] of Row = ((1, 2), (3, 4)); r: Row; i: longint;
begin
  for r in m do write(r[2]);
  writeln;
  // CHECK: 24
  for i in m do write(i);
  writeln
  // CHECK-NEXT: 1234
end.
