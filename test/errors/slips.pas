// RUN: %exits 1 %nestc -fsyntax-only %s 2>&1 | FileCheck %s --implicit-check-not=error:
var i: integer; s: string;
begin
  if i > 0 then i := 1;
  // CHECK: :[[@LINE-1]]:23: error: a ';' before 'else' ends the if statement; remove it
  else i := 2;
  i = 3;
  // CHECK: :[[@LINE-1]]:5: error: '=' compares; to assign, write ':='
  if i := 3 then writeln;
  // CHECK: :[[@LINE-1]]:8: error: ':=' assigns; to compare, write '='
  if i != 3 then writeln;
  // CHECK: :[[@LINE-1]]:8: error: Pascal writes '<>' for '!='
  s := "text";
  // CHECK: :[[@LINE-1]]:8: error: Pascal puts a string in single quotes: 'like this'
  s := 'open;
  // CHECK: :[[@LINE-1]]:8: error: this string is not closed on its line; end it with ', and write '' for a quote within it
  i := 4
  // CHECK: :[[@LINE-1]]:9: error: expected ';' after '4'
  i := 5;
  if 1 < i < 9 then writeln;
  // CHECK: :[[@LINE-1]]:12: error: comparisons cannot be chained; put each in parentheses, as in (a < b) and (b < c)
  if i = 1 writeln;
  // CHECK: :[[@LINE-1]]:12: error: expected 'then', but found 'writeln'
  whiel i > 0 do dec(i)
  // CHECK: :[[@LINE-1]]:3: error: 'whiel' is not declared; did you mean 'while'?
end.
