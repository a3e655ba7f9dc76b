{ Under ISO 7185, seeded random numbers in fields of any width come back from a text file.
  RUN: %everywhere --std=iso %s | FileCheck %s
  CHECK: wrong: 0, at the end: true
}
program numbers(output);
const
  count = 3000;
var
  f: text;
  seed, wrong, i, whole, back: integer;
  x, y, fixed: real;

{ Park and Miller's generator, by Schrage's method. }
function random(range: integer): integer;
begin
  seed := 16807 * (seed mod 127773) - 2836 * (seed div 127773);
  if seed <= 0 then seed := seed + maxint;
  random := seed mod range
end;

procedure choose;
var
  step: integer;
begin
  whole := random(maxint);
  for step := 1 to random(10) do whole := whole div 10;
  if odd(random(1000)) then whole := -whole;
  x := whole / (1 + random(maxint));
  for step := 1 to random(200) do
    if odd(whole) then x := x * 13 else x := x / 13
end;

begin
  seed := 7;
  rewrite(f);
  for i := 1 to count do
  begin
    choose;
    writeln(f, whole:1 + i mod 15, ' ', x:24 + i mod 9, ' ', whole / 8:1 + i mod 20:3)
  end;
  seed := 7;
  wrong := 0;
  reset(f);
  for i := 1 to count do
  begin
    choose;
    readln(f, back, y, fixed);
    if (back <> whole) or (y <> x) or (fixed <> whole / 8) then wrong := wrong + 1
  end;
  writeln('wrong: ', wrong:1, ', at the end: ', eof(f))
end.
