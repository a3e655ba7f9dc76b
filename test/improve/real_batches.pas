// The checks of a run of real assignments are one test, and still name the first that fails.
// RUN: %exits 208 %everywhere %s 2>&1 | FileCheck %s --check-prefix=ZERO
// RUN: %exits 207 %native %s -- root 2>&1 | FileCheck %s --check-prefix=ROOT
var a, b, x, y, z: double;
begin
  a := 1 - 2 * paramcount; b := paramcount;
  writeln('start');
  x := 1 / sqrt(a);
  y := 1 / (x / b);
  z := y * 1e300 * 1e300;
  writeln(z)
end.
// ZERO: real_batches.pas:9:{{.*}} division by zero in x / b
// ROOT: real_batches.pas:8:{{.*}} sqrt(a) is the square root of a negative number, -1
