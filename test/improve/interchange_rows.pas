// A product of dynamic arrays runs in strips, and goes back to the plain loops if its rows overlap,
// are too short, or overflow a sum.
// RUN: %nestc -emit-llvm %s -o - | FileCheck %s --check-prefix=IR
// RUN: %exits 201 %everywhere %s -- short 2>&1 | FileCheck %s --check-prefixes=CHECK,SHORT
// RUN: %exits 215 %native %s -- large 2>&1 | FileCheck %s --check-prefixes=CHECK,LARGE
type Matrix = array of array of int64;
procedure multiply(const a, b: Matrix; var c: Matrix);
var i, j, k: longint; s: int64;
begin
  for i := 0 to high(a) do
    for j := 0 to high(b[0]) do
    begin
      s := 0;
      for k := 0 to high(b) do s := s + a[i][k] * b[k][j];
      c[i][j] := s mod 1009
    end
end;
var a, b, c: Matrix; i, j: longint;
begin
  setlength(a, 40, 40); setlength(b, 40, 40); setlength(c, 40, 40);
  for i := 0 to 39 do for j := 0 to 39 do begin a[i, j] := i + j; b[i, j] := i * j mod 7 end;
  multiply(a, b, c); writeln(c[39, 17], ' ', c[3, 39]);
  c[5] := b[9]; c[6] := a[6];
  multiply(a, b, c); writeln(c[6, 20], ' ', c[39, 17]);
  if paramstr(1) = 'short' then setlength(b[30], 20) else b[30, 18] := high(int64) div 2;
  multiply(a, b, c)
end.
// IR: %strip
// CHECK:      77 637
// CHECK-NEXT: 592 750
// SHORT: index 20 is outside b[k][0..19]
// LARGE: overflow in a[i][k] * b[k][j]: 30 * 4611686018427387903
