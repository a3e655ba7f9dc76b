// A variable that a signal handler sets is read again after a call of the library.
// RUN: %native %s | FileCheck %s
uses baseunix;
var done: boolean; tries: longint;
procedure handler(signal: longint); cdecl;
begin done := true end;
begin
  fpsignal(SIGUSR1, @handler);
  while not done and (tries < 100) do
  begin
    inc(tries);
    fpkill(fpgetpid, SIGUSR1)
  end;
  writeln(done, ' ', tries)
end.
// CHECK: TRUE 1{{$}}
