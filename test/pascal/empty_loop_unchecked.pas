// A loop whose last value lies below its counter's type is empty, with the checks or without.
// RUN: %native %s | FileCheck %s
// RUN: %native --checks=none %s | FileCheck %s
var b: byte; w: longword; digit: 0..9; n, rounds: longint;
begin
  n := paramcount; rounds := 0;
  for b := 0 to n - 1 do inc(rounds);
  for digit := 0 to n - 1 do inc(rounds);
  for w := 0 to n - 1 do inc(rounds);
  writeln('rounds: ', rounds)
end.
// CHECK: rounds: 0
