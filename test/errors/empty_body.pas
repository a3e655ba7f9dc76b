// RUN: %nestc -fsyntax-only %s 2>&1 | FileCheck %s --implicit-check-not=warning:
var i: integer;
begin
  for i := 1 to 3 do;
  // CHECK: :[[@LINE-1]]:21: warning: this ';' ends the statement, so 'do' does not govern the 'begin'
  begin writeln end;
  while not eof do;
  writeln
end.
