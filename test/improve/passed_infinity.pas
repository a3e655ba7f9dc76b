// An infinity that a formula only passes on is no error, but one that it makes beside it is.
// RUN: %exits 217 %everywhere %s 2>&1 | FileCheck %s
{$mode objfpc}
uses math;
var far, large, sum: double;
begin
  far := Infinity;
  large := 1e308 + paramcount;
  sum := far + large + large * 0.5;
  writeln(sum > large, ' ', IsNan(NaN * sum + far));
  // CHECK: TRUE TRUE
  sum := far + large * large
  // CHECK-NEXT: passed_infinity.pas:12:{{.*}} far + large * large
end.
