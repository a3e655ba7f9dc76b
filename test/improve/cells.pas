// Ranges follow fields, var parameters, Random and FillChar, but not bytes from elsewhere.
// RUN: %nestc -emit-llvm %s -o - | FileCheck %s --check-prefix=IR
// RUN: %exits 201 %everywhere %s 2>&1 | FileCheck %s
type
  Edge = record target: longint end;
  Copied = record at: longint end;
  Row = array[0..99] of longint;
var
  edges: array[0..99] of Edge; order: Row; source: int64; moved: Copied;
  byField, byParameter, byMove: array[0..99] of byte;
  i: longint;
procedure shuffle(var r: Row);
var i: longint;
begin for i := 1 to 50 do r[random(100)] := random(100) end;
begin
  fillchar(order, sizeof(order), 0);
  for i := 0 to 99 do edges[i].target := i * 7 mod 100;
  shuffle(order);
  for i := 0 to 99 do begin byField[edges[i].target] := 1; byParameter[order[i]] := 1 end;
  writeln(byField[random(100)], byParameter[order[0]]);
  moved.at := 5; source := 300 + paramcount; move(source, moved, sizeof(moved));
  writeln(byMove[moved.at])
end.
// IR: @checks =
// IR-NOT: outside byField
// IR-NOT: outside byParameter
// IR-SAME: outside byMove
// CHECK:      11
// CHECK-NEXT: index 300 is outside byMove[0..99]
