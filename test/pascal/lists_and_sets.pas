// Brackets make a list where an array is wanted, unless they turn out to be used as a set.
// RUN: %nestc run %s | FileCheck %s --match-full-lines
type Digits = set of 1..9;
var sets: array of Digits; rows: array of array of longint; row: array of longint;
  s: Digits; i, k: longint;
begin
  k := 4; s := [2];
  insert([1..k] - s, sets, 0); insert([1] + s, sets, 0); insert([[7], [8, 9]], sets, 0);
  for s in sets do begin for i in s do write(i); write('.') end;
  writeln;
  // CHECK: 7.89.12.134.
  insert([[1, 2], [3]], rows, 0);
  writeln(length(rows), ' ', rows[0, 1]);
  // CHECK-NEXT: 2 2
  row := concat([700], rows[0], [9]); row := [0] + row;
  for i in row do write(i, '.');
  writeln
  // CHECK-NEXT: 0.700.1.2.9.
end.
