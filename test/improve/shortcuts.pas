// Merges and partitions run without their branch. What an arm that is not taken would have read,
// written or failed on does not show, and a failure in the one that is taken comes in its place.
// RUN: %exits 201 %everywhere %s 2>&1 | FileCheck %s
// RUN: %nestc -emit-llvm %s -o - | FileCheck %s --check-prefix=IR
{$mode objfpc}
program shortcuts;
type
  item = record key: longint; weight: double end;
  row = array of longint;

procedure swap(var x, y: longint);
var t: longint;
begin
  t := x; x := y; y := t
end;

// At first `i + 1` is within the array but `i` is not, and at the end it is the other way round.
function partition(var a: row; pivot: longint): longint;
var j: longint;
begin
  result := -1;
  for j := 0 to high(a) do
    if a[j] < pivot then
    begin
      inc(result);
      swap(a[result], a[j])
    end
end;

var
  a, none: row;
  left, right: array[1..3] of item;
  merged: array[1..6] of item;
  kept: array[1..3] of longint;
  i, j, k, sum: longint;
begin
  a := [5, 1, 7, 2, 9, 3];
  write(partition(a, 4 + random(1)), ':');
  for k in a do write(' ', k);
  writeln(' ', partition(a, 0), ' ', partition(a, 10));
  // CHECK: 2: 1 2 3 5 9 7 -1 5

  for i := 1 to 3 do
  begin
    left[i].key := 2 * i + random(1); left[i].weight := i;
    right[i].key := 3 * i; right[i].weight := -i
  end;
  i := 1; j := 1;
  for k := 1 to 6 do
    if (j > 3) or ((i <= 3) and (left[i].key <= right[j].key)) then
    begin merged[k] := left[i]; inc(i) end
    else
    begin merged[k] := right[j]; inc(j) end;
  for k := 1 to 6 do write(merged[k].key, '/', merged[k].weight:0:0, ' ');
  writeln;
  // CHECK-NEXT: 2/1 3/-1 4/2 6/3 6/-2 9/-3

  // The second assignment reads what the first may have stored.
  k := 0; sum := 0;
  for i := 0 to 5 do
    if odd(a[i]) then begin inc(k); a[k - 1] := 10 * k; sum := sum + a[0] end;
  writeln(sum);
  // CHECK-NEXT: 50

  k := 0;
  {$R-}
  for i := 0 to 5 do
    if a[i] < 0 then begin inc(k); none[k * 100000000] := a[i] end;
  {$R+}
  writeln(k);
  // CHECK-NEXT: 0

  for i := 0 to 5 do
    if a[i] > 15 then begin inc(k); kept[k] := a[i] end
  // CHECK-NEXT: shortcuts.pas:[[@LINE-1]]:{{.*}} index 4 is outside kept[1..3]
end.
// IR: as_written
