begin comment Seeded random numbers come back from a channel, reals to the 12 digits written.
  RUN: %everywhere %s | FileCheck %s
  CHECK: wrong: 0 of 3000
  ;
  integer seed, wrong, i, whole, back; real x, y;

  integer procedure random(range); value range; integer range;
  begin
    seed := 16807 * (seed - seed % 127773 * 127773) - 2836 * (seed % 127773);
    if seed <= 0 then seed := seed + maxint;
    random := seed - seed % range * range
  end;

  procedure choose;
  begin
    whole := (random(maxint) - 1073741824) % 10 ^ random(10);
    x := whole / (1 + random(1000000)) * 13.0 ^ (random(400) - 200)
  end;

  seed := 7;
  for i := 1 step 1 until 3000 do
  begin choose; outinteger(2, whole); outreal(2, x) end;
  seed := 7; wrong := 0;
  for i := 1 step 1 until 3000 do
  begin
    choose; ininteger(2, back); inreal(2, y);
    if back != whole | abs(y - x) > abs(x) * 5.1#-12 then wrong := wrong + 1
  end;
  outstring(1, "wrong: "); outinteger(1, wrong); outstring(1, "of 3000\n")
end
