// Of several real checks in a vectorised loop, the one that fails first is reported.
// RUN: %exits 205 %everywhere %s 2>&1 | FileCheck %s
// RUN: %nestc -emit-llvm %s -o - | FileCheck %s --check-prefix=IR
program real_strips;
type line = array[0..999] of double;

procedure step(var u, v: line; var change: double);
var i: longint;
begin
  change := 0;
  for i := 1 to 998 do
  begin
    u[i] := u[i] * u[i];
    v[i] := v[i] * u[i];
    if abs(v[i]) > change then change := abs(v[i])
  end
end;

// Here `change` is an element that the loop also stores.
procedure aliased(var u: line; var change: double);
var i: longint;
begin
  for i := 1 to 998 do
  begin
    u[i] := u[i] - 5;
    if u[i] > change then change := u[i]
  end
end;

var u, v: line; change: double; i: longint;
begin
  for i := 0 to 999 do begin u[i] := 2 + paramcount; v[i] := -i end;
  step(u, v, change);
  writeln(change:0:0);
  // CHECK: 3992
  aliased(u, u[500]);
  writeln(u[499]:0:0, ' ', u[500]:0:0);
  // CHECK-NEXT: -1 -1
  u[400] := 10; v[400] := 1e307; u[401] := 1e200;
  step(u, v, change)
  // CHECK-NEXT: real_strips.pas:14:{{.*}} real overflow: v[i] * u[i] is too large
end.
// IR: fmul <2 x double>
