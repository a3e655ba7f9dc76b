// A checked loop is vectorised in strips. One that fails is undone, so that the error shows the
// first failing round's values, and a handler finds all as the plain loop would have left it.
// RUN: %exits 217 %everywhere %s 2>&1 | FileCheck %s
// RUN: %nestc -emit-llvm %s -o - | FileCheck %s --check-prefix=IR
{$mode objfpc}
program strips;
uses sysutils, math;
type row = array of longint;

procedure add(var a: row; const b: row);
var i: longint;
begin
  for i := 0 to high(a) do a[i] := a[i] + b[i]
end;

// `a[k]` keeps its value unless it is negative.
procedure relax(var a: row; const b: row; k: longint);
var i: longint;
begin
  for i := high(a) downto 0 do a[i] := min(a[i], a[k] + b[i])
end;

function total(const a: row): int64;
var x: longint;
begin
  result := 0;
  for x in a do result := result + x
end;

function filled(value: longint): row;
var i: longint;
begin
  setlength(result, 1000 + paramcount);
  for i := 0 to high(result) do result[i] := value
end;

var
  a, b: row;
  u, v: array[1..600] of double;
  i: longint;
  least: double;
begin
  a := filled(1); b := filled(2);
  add(a, b);
  a[700] := maxlongint - 1; a[705] := maxlongint;
  try
    add(a, b)
  except
    on ERangeError do writeln(a[0], ' ', a[699], ' ', a[701], ' ', a[999])
  end;
  // CHECK: 5 5 3 3

  a := filled(10); b := filled(-1);
  relax(a, b, 300);
  writeln(a[301], ' ', a[300], ' ', a[299], ' ', total(a));
  // CHECK-NEXT: 9 9 8 8700

  // The sum is too large for a longint, but it is only compared.
  a := filled(5); b := filled(maxlongint); b[3] := -2;
  for i := 0 to high(a) do
    if b[i] + a[999] < a[i] then a[i] := b[i] + a[999];
  writeln(total(a));
  // CHECK-NEXT: 4998

  // Of two zeros, the first is the least.
  for i := 1 to 600 do u[i] := i + paramcount;
  u[302] := -1; u[302] := u[302] * paramcount; u[303] := 0; u[305] := 0;
  least := 9;
  for i := 1 to 600 do
    if u[i] < least then least := u[i];
  writeln(pint64(@u[302])^ < 0, ' ', FloatToStr(least), ' ', arctan2(least, -1):0:0);
  // CHECK-NEXT: TRUE 0 -3

  a := filled(1); b := filled(7);
  a[600] := maxlongint - 3; a[601] := maxlongint;
  add(a, b)
  // CHECK-NEXT: strips.pas:13:{{.*}} value 2147483651 is outside the range
end.
// IR: add <4 x i32>
