{ The parts of dates and times, and the distances between them. }
unit DateUtils;

{$mode objfpc}{$H+}

interface

uses sysutils;

const
  DaysPerWeek = 7;
  MonthsPerYear = 12;
  DayMonday = 1; DayTuesday = 2; DayWednesday = 3; DayThursday = 4; DayFriday = 5;
  DaySaturday = 6; DaySunday = 7;
  OneHour = 1 / HoursPerDay;
  OneMinute = 1 / MinsPerDay;
  OneSecond = 1 / SecsPerDay;
  OneMillisecond = 1 / MSecsPerDay;
  ApproxDaysPerMonth: Double = 30.4375;
  ApproxDaysPerYear: Double = 365.25;
  DaysPerYear: array[Boolean] of Word = (365, 366);

{ ---- Parts ---- }

function DateOf(Moment: TDateTime): TDateTime;
function TimeOf(Moment: TDateTime): TDateTime;
function YearOf(Moment: TDateTime): Word;
function MonthOf(Moment: TDateTime): Word;
function DayOf(Moment: TDateTime): Word;
function HourOf(Moment: TDateTime): Word;
function MinuteOf(Moment: TDateTime): Word;
function SecondOf(Moment: TDateTime): Word;
function MilliSecondOf(Moment: TDateTime): Word;
function DayOfTheMonth(Moment: TDateTime): Word;
function DayOfTheWeek(Moment: TDateTime): Word;
function DayOfTheYear(Moment: TDateTime): Word;
function WeekOfTheYear(Moment: TDateTime): Word;
function WeekOf(Moment: TDateTime): Word;
procedure DecodeDateTime(Moment: TDateTime; out Year, Month, Day, Hour, Minute, Second,
  MilliSecond: Word);
function EncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): TDateTime;

{ ---- The calendar ---- }

function Today: TDateTime;
function Yesterday: TDateTime;
function Tomorrow: TDateTime;
function IsValidDate(Year, Month, Day: Word): Boolean;
function IsValidTime(Hour, Minute, Second, MilliSecond: Word): Boolean;
function IsInLeapYear(Moment: TDateTime): Boolean;
function IsPM(Moment: TDateTime): Boolean;
function DaysInAYear(Year: Word): Word;
function DaysInYear(Moment: TDateTime): Word;
function DaysInAMonth(Year, Month: Word): Word;
function DaysInMonth(Moment: TDateTime): Word;
function StartOfTheYear(Moment: TDateTime): TDateTime;
function StartOfTheMonth(Moment: TDateTime): TDateTime;
function StartOfTheWeek(Moment: TDateTime): TDateTime;
function StartOfTheDay(Moment: TDateTime): TDateTime;
function EndOfTheYear(Moment: TDateTime): TDateTime;
function EndOfTheMonth(Moment: TDateTime): TDateTime;
function EndOfTheWeek(Moment: TDateTime): TDateTime;
function EndOfTheDay(Moment: TDateTime): TDateTime;

{ ---- Differences ---- }

function YearsBetween(A, B: TDateTime): Integer;
function MonthsBetween(A, B: TDateTime): Integer;
function WeeksBetween(A, B: TDateTime): Integer;
function DaysBetween(A, B: TDateTime): Integer;
function HoursBetween(A, B: TDateTime): Int64;
function MinutesBetween(A, B: TDateTime): Int64;
function SecondsBetween(A, B: TDateTime): Int64;
function MilliSecondsBetween(A, B: TDateTime): Int64;
function YearSpan(A, B: TDateTime): Double;
function MonthSpan(A, B: TDateTime): Double;
function WeekSpan(A, B: TDateTime): Double;
function DaySpan(A, B: TDateTime): Double;
function HourSpan(A, B: TDateTime): Double;
function MinuteSpan(A, B: TDateTime): Double;
function SecondSpan(A, B: TDateTime): Double;
function MilliSecondSpan(A, B: TDateTime): Double;
function CompareDateTime(A, B: TDateTime): Integer;
function CompareDate(A, B: TDateTime): Integer;
function CompareTime(A, B: TDateTime): Integer;
function SameDateTime(A, B: TDateTime): Boolean;
function SameDate(A, B: TDateTime): Boolean;
function SameTime(A, B: TDateTime): Boolean;

{ ---- Steps ---- }

function IncYear(Moment: TDateTime; Count: Integer = 1): TDateTime;
function IncWeek(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function IncDay(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function IncHour(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function IncMinute(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function IncSecond(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function IncMilliSecond(Moment: TDateTime; Count: Int64 = 1): TDateTime;
function DateTimeToUnix(Moment: TDateTime): Int64;
function UnixToDateTime(Seconds: Int64): TDateTime;

implementation

function PartsOf(Moment: TDateTime): TSystemTime;
begin
  DateTimeToSystemTime(Moment, Result);
end;

{ Days on a scale that does not jump at each midnight before day 0, as a TDateTime does. }
function Steady(Moment: TDateTime): Double;
begin
  Result := Int(Moment) + Abs(Frac(Moment));
end;

function Ticks(Moment: TDateTime): Int64;
begin
  Result := Round(Steady(Moment) * MSecsPerDay);
end;

function Later(Moment: TDateTime; Days: Double): TDateTime;
begin
  Result := Steady(Moment) + Days;
  if (Result < 0) and (Frac(Result) <> 0) then
    Result := Int(Result) - 2 - Frac(Result);
end;

{ ---- Parts ---- }

function DateOf(Moment: TDateTime): TDateTime;
begin Result := Trunc(Moment) end;
function TimeOf(Moment: TDateTime): TDateTime;
begin Result := Frac(Moment) end;
function YearOf(Moment: TDateTime): Word;
begin Result := PartsOf(Moment).Year end;
function MonthOf(Moment: TDateTime): Word;
begin Result := PartsOf(Moment).Month end;
function DayOf(Moment: TDateTime): Word;
begin Result := PartsOf(Moment).Day end;
function HourOf(Moment: TDateTime): Word;
begin Result := PartsOf(Moment).Hour end;
function MinuteOf(Moment: TDateTime): Word;
begin Result := PartsOf(Moment).Minute end;
function SecondOf(Moment: TDateTime): Word;
begin Result := PartsOf(Moment).Second end;
function MilliSecondOf(Moment: TDateTime): Word;
begin Result := PartsOf(Moment).MilliSecond end;
function DayOfTheMonth(Moment: TDateTime): Word;
begin Result := DayOf(Moment) end;
function DayOfTheWeek(Moment: TDateTime): Word;
begin Result := (DayOfWeek(Moment) + 5) mod 7 + 1 end;
function DayOfTheYear(Moment: TDateTime): Word;
begin Result := Trunc(Moment) - Trunc(StartOfTheYear(Moment)) + 1 end;
function WeekOfTheYear(Moment: TDateTime): Word;
begin Result := (DayOfTheYear(Trunc(Moment) - DayOfTheWeek(Moment) + DayThursday) + 6) div 7 end;
function WeekOf(Moment: TDateTime): Word;
begin Result := WeekOfTheYear(Moment) end;

procedure DecodeDateTime(Moment: TDateTime; out Year, Month, Day, Hour, Minute, Second,
  MilliSecond: Word);
begin
  DecodeDate(Moment, Year, Month, Day);
  DecodeTime(Moment, Hour, Minute, Second, MilliSecond);
end;

function EncodeDateTime(Year, Month, Day, Hour, Minute, Second, MilliSecond: Word): TDateTime;
begin
  Result := ComposeDateTime(EncodeDate(Year, Month, Day),
    EncodeTime(Hour, Minute, Second, MilliSecond));
end;

{ ---- The calendar ---- }

function Today: TDateTime;
begin Result := Date end;
function Yesterday: TDateTime;
begin Result := Date - 1 end;
function Tomorrow: TDateTime;
begin Result := Date + 1 end;

function IsValidDate(Year, Month, Day: Word): Boolean;
var
  Unused: TDateTime;
begin
  Result := TryEncodeDate(Year, Month, Day, Unused);
end;

function IsValidTime(Hour, Minute, Second, MilliSecond: Word): Boolean;
var
  Unused: TDateTime;
begin
  Result := TryEncodeTime(Hour, Minute, Second, MilliSecond, Unused) or
    ((Hour = 24) and (Minute + Second + MilliSecond = 0));
end;

function IsInLeapYear(Moment: TDateTime): Boolean;
begin Result := IsLeapYear(YearOf(Moment)) end;
function IsPM(Moment: TDateTime): Boolean;
begin Result := HourOf(Moment) >= 12 end;
function DaysInAYear(Year: Word): Word;
begin Result := DaysPerYear[IsLeapYear(Year)] end;
function DaysInYear(Moment: TDateTime): Word;
begin Result := DaysInAYear(YearOf(Moment)) end;
function DaysInAMonth(Year, Month: Word): Word;
begin Result := MonthDays[IsLeapYear(Year), Month] end;
function DaysInMonth(Moment: TDateTime): Word;
begin Result := DaysInAMonth(YearOf(Moment), MonthOf(Moment)) end;
function StartOfTheYear(Moment: TDateTime): TDateTime;
begin Result := EncodeDate(YearOf(Moment), 1, 1) end;
function StartOfTheMonth(Moment: TDateTime): TDateTime;
begin Result := EncodeDate(YearOf(Moment), MonthOf(Moment), 1) end;
function StartOfTheWeek(Moment: TDateTime): TDateTime;
begin Result := Trunc(Moment) - DayOfTheWeek(Moment) + 1 end;
function StartOfTheDay(Moment: TDateTime): TDateTime;
begin Result := DateOf(Moment) end;
function EndOfTheYear(Moment: TDateTime): TDateTime;
begin Result := EndOfTheDay(EncodeDate(YearOf(Moment), 12, 31)) end;
function EndOfTheMonth(Moment: TDateTime): TDateTime;
begin Result := EndOfTheDay(StartOfTheMonth(Moment) + DaysInMonth(Moment) - 1) end;
function EndOfTheWeek(Moment: TDateTime): TDateTime;
begin Result := EndOfTheDay(StartOfTheWeek(Moment) + 6) end;
function EndOfTheDay(Moment: TDateTime): TDateTime;
begin Result := ComposeDateTime(Moment, EncodeTime(23, 59, 59, 999)) end;

{ ---- Differences ---- }

function YearsBetween(A, B: TDateTime): Integer;
begin Result := Trunc(MilliSecondsBetween(A, B) / (ApproxDaysPerYear * MSecsPerDay)) end;
function MonthsBetween(A, B: TDateTime): Integer;
begin Result := Trunc(MilliSecondsBetween(A, B) / (ApproxDaysPerMonth * MSecsPerDay)) end;
function WeeksBetween(A, B: TDateTime): Integer;
begin Result := MilliSecondsBetween(A, B) div (7 * MSecsPerDay) end;
function DaysBetween(A, B: TDateTime): Integer;
begin Result := MilliSecondsBetween(A, B) div MSecsPerDay end;
function HoursBetween(A, B: TDateTime): Int64;
begin Result := MilliSecondsBetween(A, B) div (SecsPerHour * MSecsPerSec) end;
function MinutesBetween(A, B: TDateTime): Int64;
begin Result := MilliSecondsBetween(A, B) div (SecsPerMin * MSecsPerSec) end;
function SecondsBetween(A, B: TDateTime): Int64;
begin Result := MilliSecondsBetween(A, B) div MSecsPerSec end;
function MilliSecondsBetween(A, B: TDateTime): Int64;
begin Result := Abs(Ticks(A) - Ticks(B)) end;
function YearSpan(A, B: TDateTime): Double;
begin Result := DaySpan(A, B) / ApproxDaysPerYear end;
function MonthSpan(A, B: TDateTime): Double;
begin Result := DaySpan(A, B) / ApproxDaysPerMonth end;
function WeekSpan(A, B: TDateTime): Double;
begin Result := DaySpan(A, B) / 7 end;
function DaySpan(A, B: TDateTime): Double;
begin Result := Abs(Steady(A) - Steady(B)) end;
function HourSpan(A, B: TDateTime): Double;
begin Result := DaySpan(A, B) * HoursPerDay end;
function MinuteSpan(A, B: TDateTime): Double;
begin Result := DaySpan(A, B) * MinsPerDay end;
function SecondSpan(A, B: TDateTime): Double;
begin Result := DaySpan(A, B) * SecsPerDay end;
function MilliSecondSpan(A, B: TDateTime): Double;
begin Result := DaySpan(A, B) * MSecsPerDay end;
function CompareDateTime(A, B: TDateTime): Integer;
begin Result := Ord(Ticks(A) > Ticks(B)) - Ord(Ticks(A) < Ticks(B)) end;
function CompareDate(A, B: TDateTime): Integer;
begin Result := CompareDateTime(DateOf(A), DateOf(B)) end;
function CompareTime(A, B: TDateTime): Integer;
begin Result := CompareDateTime(Abs(TimeOf(A)), Abs(TimeOf(B))) end;
function SameDateTime(A, B: TDateTime): Boolean;
begin Result := CompareDateTime(A, B) = 0 end;
function SameDate(A, B: TDateTime): Boolean;
begin Result := CompareDate(A, B) = 0 end;
function SameTime(A, B: TDateTime): Boolean;
begin Result := CompareTime(A, B) = 0 end;

{ ---- Steps ---- }

function IncYear(Moment: TDateTime; Count: Integer = 1): TDateTime;
begin Result := IncMonth(Moment, 12 * Count) end;
function IncWeek(Moment: TDateTime; Count: Int64 = 1): TDateTime;
begin Result := Later(Moment, 7 * Count) end;
function IncDay(Moment: TDateTime; Count: Int64 = 1): TDateTime;
begin Result := Later(Moment, Count) end;
function IncHour(Moment: TDateTime; Count: Int64 = 1): TDateTime;
begin Result := Later(Moment, Count / HoursPerDay) end;
function IncMinute(Moment: TDateTime; Count: Int64 = 1): TDateTime;
begin Result := Later(Moment, Count / MinsPerDay) end;
function IncSecond(Moment: TDateTime; Count: Int64 = 1): TDateTime;
begin Result := Later(Moment, Count / SecsPerDay) end;
function IncMilliSecond(Moment: TDateTime; Count: Int64 = 1): TDateTime;
begin Result := Later(Moment, Count / MSecsPerDay) end;
function DateTimeToUnix(Moment: TDateTime): Int64;
begin Result := (Ticks(Moment) - MilliSecondOf(Moment)) div 1000 - UnixDateDelta * SecsPerDay end;
function UnixToDateTime(Seconds: Int64): TDateTime;
begin Result := IncSecond(UnixDateDelta, Seconds) end;

end.
