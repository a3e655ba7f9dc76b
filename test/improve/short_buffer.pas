// An element that the program passes over is not touched, since its block may end before it.
// A value parameter is copied if the block that it came from may be freed.
// RUN: %native %s | FileCheck %s
type
  Huge = array[0..maxlongint] of byte;
  Four = record a, b, c, d: int64 end;
var
  at: array[1..4] of longint; used: array[1..4] of boolean; p: ^Huge; q: ^Four; i: longint;
function count(var a: Huge): longint;
var i: longint;
begin
  count := 0;
  for i := 1 to 4 do if used[i] and (a[at[i]] > 0) then inc(count)
end;
procedure mark(var a: Huge);
var i: longint;
begin for i := 1 to 4 do if used[i] then a[at[i]] := 1 end;
function take(r: Four): int64;
begin freemem(q); new(q); take := r.a + r.d end;
begin
  getmem(p, 16);
  for i := 1 to 4 do begin used[i] := i = paramcount + 1; at[i] := maxlongint end;
  at[1] := 3; mark(p^);
  new(q); q^.a := 1; q^.d := 4;
  writeln(count(p^), ' ', take(q^))
end.
// CHECK: 1 5
