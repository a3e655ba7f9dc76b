// A small local is zero at its first use on whichever way, and keeps its value from then on.
// RUN: %everywhere %s | FileCheck %s --match-full-lines
program late_clearing;
type row = array[1..20] of longint;

procedure soil;
var junk: array[1..400] of longint; i: longint;
begin
  for i := 1 to 400 do junk[i] := -1;
  if paramcount > 0 then writeln(junk[paramcount])
end;

procedure use(way: longint);
var counts, once: row; line: string; i: longint; last: ^row;
begin
  last := nil;
  if way = 0 then exit;
  case way of
    1: for i := 1 to 3 do begin inc(counts[2]); write(counts[2]) end;
    2: begin last := @once; once[1] := 7 end
  end;
  if way = 2 then line := 'two';
  if last <> nil then write(last^[1], last^[20 - paramcount]);
  writeln('<', line, '>')
end;

var way: longint;
begin
  for way := 0 to 3 + paramcount do begin soil; use(way) end
end.
// CHECK:      123<>
// CHECK-NEXT: 70<two>
// CHECK-NEXT: <>
