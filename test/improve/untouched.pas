// What a loop only may change need not be there, or be writable.
// RUN: %everywhere %s | FileCheck %s --match-full-lines
{$mode objfpc}{$R-}
program untouched;
const fixed: array of longint = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13);
var
  text: pchar;
  copied, none: array of longint;
  whole: array[0..19] of longint;
  first: longint absolute whole;
  sum: double;
  i, count: longint;

procedure raise_all(var by: longint);
var i: longint;
begin
  for i := 0 to 19 do whole[i] := whole[i] + by
end;

begin
  text := 'no spaces?';
  count := 0;
  for i := 0 to 9 do
    if text[i] > 'x' then begin text[i] := '_'; inc(count) end;
  copied := fixed;
  for i := 0 to high(copied) do
    if copied[i] < paramcount then copied[i] := 0;
  writeln(text, ' ', count, ' ', copied[12]);
  // CHECK: no spaces? 0 13

  // The loop's one check is of the sum, and waits for the end. The element has none.
  sum := paramcount;
  for i := 0 to 12 do
  begin
    sum := sum * 1.5 + i;
    if fixed[i] < 0 then begin none[copied[i] * 100000000] := i; inc(count) end
  end;
  writeln(sum:0:2);
  // CHECK-NEXT: 748.48

  first := 1 + paramcount;
  raise_all(first);
  writeln(whole[0], ' ', whole[19])
  // CHECK-NEXT: 2 2
end.
