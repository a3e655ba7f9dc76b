// A loop that sets characters gives its string a copy at most once, and only if it would have.
// RUN: %exits 201 %everywhere %s 2>&1 | FileCheck %s
// RUN: %nestc -emit-llvm %s -o - | FileCheck %s --check-prefix=IR
{$mode objfpc}{$H+}
program string_writes;

procedure shift(var s: string; last: integer);
var i: integer;
begin
  for i := 1 to last do s[i] := chr(ord(s[i]) xor 1)
end;

procedure blank(var s: string; c: char);
var i: integer;
begin
  for i := 1 to length(s) do
    if s[i] = c then s[i] := '_'
end;

var a, b: string; seen: array[1..6] of string; i: integer;
begin
  a := 'bdfhjl' + copy('x', 1, paramcount);
  b := a;
  shift(b, 0);
  blank(b, 'z');
  writeln(pointer(a) = pointer(b));
  // CHECK: TRUE
  blank(b, 'f');
  writeln(a, ' ', b);
  // CHECK-NEXT: bdfhjl bd_hjl
  b := a;
  shift(b, 6 + paramcount);
  writeln(a, ' ', b);
  // CHECK-NEXT: bdfhjl cegikm
  for i := 1 to 6 do begin a[i] := '*'; seen[i] := a end;
  writeln(seen[2], ' ', seen[5]);
  // CHECK-NEXT: **fhjl *****l
  shift(b, 7)
  // CHECK-NEXT: string_writes.pas:10:{{.*}} index 7 is outside s[1..6]
end.
// IR: xor <16 x i8>
