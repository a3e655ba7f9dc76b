// What a file variable has written is there for other readers, as it is in Free Pascal, and for a
// user who stops the program while it waits.
// RUN: rm -rf %t && mkdir %t && cd %t && %nestc %s -o program
// RUN: ./program | FileCheck %s
// RUN: mkfifo input output
// RUN: ./program wait <input >output & exec 3>input 4<output; read -r _ <&4; \
// RUN:   until test -s data; do sleep 0.01; done; kill -KILL $!; wait
// RUN: grep -x a data
// RUN: ./program exit && grep -x a data
{$mode objfpc}{$H+}
uses sysutils, classes;

procedure CExit(Status: LongInt); cdecl; external name 'exit';

var
  F: file of Char;
  Found: TSearchRec;
begin
  Assign(F, 'data');
  Rewrite(F);
  Write(F, 'a');
  if ParamStr(1) = 'exit' then
    CExit(0);
  WriteLn('written');
  if ParamStr(1) = 'wait' then
    ReadLn;
  FindFirst('data', faAnyFile, Found);
  WriteLn('found ', Found.Size);
  // CHECK: found 1
  Write(F, 'b');
  WriteLn('stream ', TFileStream.Create('data', fmOpenRead).Size);
  // CHECK: stream 2
  Write(F, 'c');
  ExecuteProcess('/bin/cat', 'data');
  // CHECK: abc
end.
