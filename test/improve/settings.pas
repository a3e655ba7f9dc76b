// A variable that a round sets from its counter, as `with` does, is proved like the formula itself.
// RUN: %nestc -emit-llvm %s -o - | FileCheck %s --check-prefix=IR
// RUN: %exits 201 %everywhere %s 2>&1 | FileCheck %s -DLINE=12
// RUN: %exits 201 %native %s -- stale 2>&1 | FileCheck %s -DLINE=11
var a: array[1..1000] of byte; i, k, last, n: longint;
begin
  n := 900 - paramcount;
  for i := 1 to n do begin k := i + 100; a[k] := a[k] xor 1 end;
  writeln(a[100], a[101]);
  last := 1 + 1599 * paramcount;
  for i := 1 to n do begin k := last; last := i; a[k] := 3 end;
  for i := 1 to n do begin k := i; if i = 800 then k := 2 * k; a[k] := 2 end
end.
// IR: xor <16 x i8>
// CHECK:      01
// CHECK-NEXT: settings.pas:[[LINE]]:{{.*}} index 1600 is outside a[1..1000]
