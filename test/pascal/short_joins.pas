// A short string may be among the parts that it is given, under any name.
// RUN: %everywhere %s | FileCheck %s --match-full-lines
program short_joins;
var s, t: string; brief: string[5];

function twice(const part: string): string;
begin
  twice := part + part
end;

function changed: string;
begin
  t := 'new';
  changed := '!'
end;

procedure bracket(var other: string; const same: string);
begin
  s := '[' + other + copy(same, 1, 2) + ']'
end;

begin
  s := 'ab'; t := 'old';
  bracket(s, s);
  writeln(s);
  // CHECK: [abab]
  s := '<' + copy(s, 2, 3) + s[1];
  writeln(s);
  // CHECK-NEXT: <aba[
  s := twice(s) + '-' + t;
  brief := t + '.' + s;
  writeln(s, ' ', brief, ' ', twice(brief) + '?');
  // CHECK-NEXT: <aba[<aba[-old old.< old.<old.<?
  s := t + changed + t;
  writeln(s)
  // CHECK-NEXT: old!new
end.
