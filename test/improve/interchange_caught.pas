// A handler finds a product that has overflowed just as the plain loops would have left it.
// RUN: %nestc -emit-llvm %s -o - | FileCheck %s --check-prefix=IR
// RUN: %everywhere %s | FileCheck %s --match-full-lines
{$mode objfpc}
uses sysutils;
var a, b, c: array[1..40, 1..40] of double; i, j, k: integer;
begin
  for i := 1 to 40 do
    for j := 1 to 40 do begin a[i, j] := 1 + random(1); b[i, j] := 2 end;
  a[3, 7] := 1e200; b[7, 20] := 1e200;
  try
    for i := 1 to 40 do
      for j := 1 to 40 do
        for k := 1 to 40 do c[i, j] := c[i, j] + a[i, k] * b[k, j]
  except
    on EOverflow do writeln(i, ' ', j, ' ', k, ' ', c[3, 19] > 0, ' ', c[3, 20]:0:0, ' ', c[3, 21]:0:0)
  end
end.
// IR: %strip
// CHECK: 3 20 7 TRUE 12 0
