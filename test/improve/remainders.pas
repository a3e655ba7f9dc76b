// A remainder by a constant comes from a fraction, and agrees with division at every edge.
// RUN: %everywhere %s | FileCheck %s
var wrong, three, prime, large, i: longint;
procedure compare(a: longint; b: smallint);
begin
  if (a + b) mod 3 <> (a + b) mod three then inc(wrong);
  if (a * b) mod 10007 <> (a * b) mod prime then inc(wrong);
  if (a * 19 - b) mod 1000000007 <> (a * 19 - b) mod large then inc(wrong)
end;
begin
  three := 3 + paramcount; prime := 10007 + paramcount; large := 1000000007 + paramcount;
  for i := -20 to 20 do
  begin
    compare(i, 0); compare(i * prime, 1); compare(maxlongint - abs(i), 32767);
    compare(-maxlongint - 1 + abs(i), 32767); compare(-maxlongint - 1 + abs(i), -32768)
  end;
  for i := 1 to 10000 do compare(random(maxlongint) - random(maxlongint), random(65536) - 32768);
  writeln('wrong: ', wrong)
end.
// CHECK: wrong: 0
