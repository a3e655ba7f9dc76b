// A sum of bounded terms is vectorised if it starts far enough from overflow, and else fails in place.
// RUN: %nestc -emit-llvm %s -o - | FileCheck %s --check-prefix=IR
// RUN: %exits 201 %everywhere %s 2>&1 | FileCheck %s
var a: array[1..1000] of byte; i: longint;
function total(start, n: longint): longint;
var i: longint;
begin
  total := start;
  for i := 1 to n do total := total + a[i]
end;
begin
  for i := 1 to 1000 do a[i] := i mod 200;
  writeln(total(paramcount, 1000 - paramcount));
  writeln(total(maxlongint - 99500, 1000 - paramcount));
  writeln(total(maxlongint - 10, 1000 - paramcount))
end.
// IR: llvm.vector.reduce.add
// CHECK:      99500
// CHECK-NEXT: 2147483647
// CHECK-NEXT: value 2147483652 is outside
