{ The calendar and the clock. A TDateTime counts days from 30 December 1899. Its fraction is the
  time of day, which runs forwards on negative days too. }

function IsLeapYear(Year: Word): Boolean;
begin
  Result := (Year mod 4 = 0) and ((Year mod 100 <> 0) or (Year mod 400 = 0));
end;

function DaysBeforeYear(Year: LongInt): LongInt;
begin
  Dec(Year);
  Result := Year * 365 + Year div 4 - Year div 100 + Year div 400;
end;

{ As if February had 30 days, and then without those that it lacks. }
function DaysBeforeMonth(Year, Month: LongInt): LongInt;
begin
  Result := (367 * Month - 362) div 12;
  if Month > 2 then
    Dec(Result, 2 - Ord(IsLeapYear(Year)));
end;

function TryEncodeDate(Year, Month, Day: Word; out Date: TDateTime): Boolean;
begin
  Date := 0;
  Result := (Year >= 1) and (Year <= 9999) and (Month >= 1) and (Month <= 12) and (Day >= 1) and
    (Day <= MonthDays[IsLeapYear(Year), Month]);
  if Result then
    Date := DaysBeforeYear(Year) + DaysBeforeMonth(Year, Month) + Day - DateDelta;
end;

function TimeOfDay(Milliseconds: Double): TDateTime;
begin
  Result := Milliseconds / MSecsPerDay;
end;

function TryEncodeTime(Hour, Minute, Second, Millisecond: Word; out Time: TDateTime): Boolean;
begin
  Time := 0;
  Result := (Hour < 24) and (Minute < 60) and (Second < 60) and (Millisecond < 1000);
  if Result then
    Time := TimeOfDay(((Hour * 60 + Minute) * 60 + Second) * 1000 + Millisecond);
end;

function EncodeDate(Year, Month, Day: Word): TDateTime;
begin
  if not TryEncodeDate(Year, Month, Day, Result) then
    ConvertError(IntToStr(Year) + '-' + IntToStr(Month) + '-' + IntToStr(Day) +
      ' is not a valid date specification');
end;

function EncodeTime(Hour, Minute, Second, Millisecond: Word): TDateTime;
begin
  if not TryEncodeTime(Hour, Minute, Second, Millisecond, Result) then
    ConvertError(IntToStr(Hour) + ':' + IntToStr(Minute) + ':' + IntToStr(Second) + '.' +
      IntToStr(Millisecond) + ' is not a valid time specification');
end;

function ComposeDateTime(Date, Time: TDateTime): TDateTime;
begin
  if Date < 0 then
    Result := Trunc(Date) - Abs(Frac(Time))
  else
    Result := Trunc(Date) + Abs(Frac(Time));
end;

function DateTimeToTimeStamp(Moment: TDateTime): TTimeStamp;
var
  Milliseconds: Int64;
begin
  Milliseconds := Trunc(Abs(Moment) * MSecsPerDay + 0.5);
  Result.Time := Milliseconds mod MSecsPerDay;
  if Moment < 0 then
    Milliseconds := -Milliseconds;
  Result.Date := DateDelta + Milliseconds div MSecsPerDay;
end;

function TimeStampToDateTime(const Stamp: TTimeStamp): TDateTime;
begin
  Result := ComposeDateTime(Stamp.Date - DateDelta, TimeOfDay(Stamp.Time));
end;

function TimeStampToMSecs(const Stamp: TTimeStamp): Comp;
begin
  Result := Int64(Stamp.Date) * MSecsPerDay + Stamp.Time;
end;

function MSecsToTimeStamp(Milliseconds: Comp): TTimeStamp;
begin
  Result.Date := Trunc(Milliseconds) div MSecsPerDay;
  Result.Time := Trunc(Milliseconds) mod MSecsPerDay;
end;

procedure DecodeDate(Date: TDateTime; out Year, Month, Day: Word);
var
  Days: LongInt;
begin
  Year := 0;
  Month := 0;
  Day := 0;
  Days := DateTimeToTimeStamp(Date).Date;
  if Days < 1 then
    Exit;
  if Days > DaysBeforeYear(10000) then
    Days := DaysBeforeYear(10000);
  Year := Int64(Days - 1) * 400 div 146097 + 1; { which may be one too few }
  Inc(Year, Ord(DaysBeforeYear(Year + 1) < Days));
  Dec(Days, DaysBeforeYear(Year));
  Month := (Days - 1) div 31 + 1; { likewise }
  Inc(Month, Ord(DaysBeforeMonth(Year, Month + 1) < Days));
  Day := Days - DaysBeforeMonth(Year, Month);
end;

procedure DecodeTime(Time: TDateTime; out Hour, Minute, Second, Millisecond: Word);
var
  Milliseconds: LongInt;
begin
  Milliseconds := DateTimeToTimeStamp(Time).Time;
  Hour := Milliseconds div 3600000;
  Minute := Milliseconds div 60000 mod 60;
  Second := Milliseconds div 1000 mod 60;
  Millisecond := Milliseconds mod 1000;
end;

function DayOfWeek(Date: TDateTime): Integer;
begin
  Result := (Trunc(Date) mod 7 + 13) mod 7 + 1;
end;

function DecodeDateFully(Date: TDateTime; out Year, Month, Day, Weekday: Word): Boolean;
begin
  DecodeDate(Date, Year, Month, Day);
  Weekday := DayOfWeek(Date);
  Result := IsLeapYear(Year);
end;

procedure DateTimeToSystemTime(Moment: TDateTime; out Parts: TSystemTime);
begin
  DecodeDate(Moment, Parts.Year, Parts.Month, Parts.Day);
  DecodeTime(Moment, Parts.Hour, Parts.Minute, Parts.Second, Parts.Millisecond);
  Parts.DayOfWeek := DayOfWeek(Moment) - 1;
end;

function SystemTimeToDateTime(const Parts: TSystemTime): TDateTime;
begin
  with Parts do
    Result := ComposeDateTime(EncodeDate(Year, Month, Day),
      EncodeTime(Hour, Minute, Second, Millisecond));
end;

procedure IncAMonth(var Year, Month, Day: Word; Months: Integer = 1);
begin
  Inc(Months, Year * 12 + Month - 1);
  Year := Months div 12;
  Month := Months mod 12 + 1;
  if Day > MonthDays[IsLeapYear(Year), Month] then
    Day := MonthDays[IsLeapYear(Year), Month];
end;

function IncMonth(Moment: TDateTime; Months: Integer = 1): TDateTime;
var
  Year, Month, Day: Word;
begin
  DecodeDate(Moment, Year, Month, Day);
  IncAMonth(Year, Month, Day, Months);
  Result := ComposeDateTime(EncodeDate(Year, Month, Day), Moment);
end;

procedure ReplaceDate(var Moment: TDateTime; Date: TDateTime);
begin
  Moment := ComposeDateTime(Date, Moment);
end;

procedure ReplaceTime(var Moment: TDateTime; Time: TDateTime);
begin
  Moment := ComposeDateTime(Moment, Time);
end;

function CivilToDateTime(const Civil: TCivilTime): TDateTime;
begin
  with Civil do
    Result := EncodeDate(Year, Month, Day) + EncodeTime(Hour, Minute, Second, Millisecond);
end;

function Now: TDateTime;
var
  Civil: TCivilTime;
begin
  nest_os_now(Civil);
  Result := CivilToDateTime(Civil);
end;

function Date: TDateTime;
begin
  Result := Int(Now);
end;

function Time: TDateTime;
begin
  Result := TimeOfDay(DateTimeToTimeStamp(Now).Time);
end;

procedure GetLocalTime(out Parts: TSystemTime);
begin
  DateTimeToSystemTime(Now, Parts);
end;

function CurrentYear: Word;
var
  Parts: TSystemTime;
begin
  GetLocalTime(Parts);
  Result := Parts.Year;
end;

function FileDateToDateTime(FileDate: Int64): TDateTime;
var
  Civil: TCivilTime;
begin
  nest_os_civil_time(FileDate, Civil);
  Result := CivilToDateTime(Civil);
end;

function DateTimeToFileDate(Moment: TDateTime): LongInt;
var
  Parts: TSystemTime;
  Civil: TCivilTime;
begin
  DateTimeToSystemTime(Moment, Parts);
  Civil.Year := Parts.Year;
  Civil.Month := Parts.Month;
  Civil.Day := Parts.Day;
  Civil.Hour := Parts.Hour;
  Civil.Minute := Parts.Minute;
  Civil.Second := Parts.Second;
  Result := LongInt(nest_os_unix_time(Civil));
end;
