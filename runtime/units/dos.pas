{ The operating system as Turbo Pascal programs know it. }
unit dos;

{$mode objfpc}{$H+}

interface

const
  ReadOnly = $01;
  Hidden = $02;
  SysFile = $04;
  VolumeID = $08;
  Directory = $10;
  Archive = $20;
  AnyFile = $3F;

type
  ComStr = ShortString;
  PathStr = ShortString;
  DirStr = ShortString;
  NameStr = ShortString;
  ExtStr = ShortString;
  DateTime = packed record
    Year, Month, Day, Hour, Min, Sec: Word;
  end;
  SearchRec = record
    Attr: Byte;
    Time, Size: LongInt;
    Mode: Word;
    Name: ShortString;
    FindHandle: Pointer;
  end;

var
  DosError: SmallInt;

{ ---- Dates and times ---- }

procedure GetDate(var Year, Month, Day, Weekday: Word);
procedure GetTime(var Hour, Minute, Second, Hundredth: Word);
function GetMsCount: Int64;
procedure PackTime(var Parts: DateTime; var Time: LongInt);
procedure UnpackTime(Time: LongInt; var Parts: DateTime);
procedure UnixDateToDT(Seconds: LongInt; var Parts: DateTime);
function DTToUnixDate(Parts: DateTime): LongInt;

{ ---- Files ---- }

procedure FindClose(var Search: SearchRec);
procedure FindNext(var Search: SearchRec);
procedure FindFirst(const Pattern: string; Attributes: Word; var Search: SearchRec);
procedure GetFAttr(var F; var Attributes: Word);
procedure GetFTime(var F; var Time: LongInt);
procedure SetFTime(var F; Time: LongInt);
procedure FSplit(Path: PathStr; var Folder: DirStr; var Name: NameStr; var Extension: ExtStr);
function FExpand(const Path: string): PathStr;
function FSearch(const Name, Folders: string): PathStr;
function DiskFree(Drive: Byte): Int64;
function DiskSize(Drive: Byte): Int64;

{ ---- The process ---- }

function GetEnv(const Name: string): ShortString;
function EnvCount: LongInt;
function EnvStr(Index: LongInt): ShortString;
procedure Exec(const Path, CommandLine: string);
function DosExitCode: Word;
procedure SwapVectors;

implementation

{$I os.inc}

const
  FileNotFound = 2;
  PathNotFound = 3;
  ExecFailed = 8;
  NoMoreFiles = 18;
  FirstYear = 1980;

var
  LastExitCode: Word;

{ ---- Dates and times ---- }

procedure GetDate(var Year, Month, Day, Weekday: Word);
var
  Civil: TCivilTime;
begin
  nest_os_now(Civil);
  Year := Civil.Year;
  Month := Civil.Month;
  Day := Civil.Day;
  Weekday := Civil.Weekday;
end;

procedure GetTime(var Hour, Minute, Second, Hundredth: Word);
var
  Civil: TCivilTime;
begin
  nest_os_now(Civil);
  Hour := Civil.Hour;
  Minute := Civil.Minute;
  Second := Civil.Second;
  Hundredth := Civil.Millisecond div 10;
end;

function GetMsCount: Int64;
begin
  Result := nest_os_ticks;
end;

procedure PackTime(var Parts: DateTime; var Time: LongInt);
begin
  with Parts do
    Time := LongInt(((((Int64(Year - FirstYear) * 16 + Month) * 32 + Day) * 32 + Hour) * 64 +
      Min) * 32 + Sec div 2);
end;

procedure UnpackTime(Time: LongInt; var Parts: DateTime);
begin
  Parts.Year := Time shr 25 and 127 + FirstYear;
  Parts.Month := Time shr 21 and 15;
  Parts.Day := Time shr 16 and 31;
  Parts.Hour := Time shr 11 and 31;
  Parts.Min := Time shr 5 and 63;
  Parts.Sec := Time and 31 * 2;
end;

procedure UnixDateToDT(Seconds: LongInt; var Parts: DateTime);
var
  Civil: TCivilTime;
begin
  nest_os_civil_time(Seconds, Civil);
  Parts.Year := Civil.Year;
  Parts.Month := Civil.Month;
  Parts.Day := Civil.Day;
  Parts.Hour := Civil.Hour;
  Parts.Min := Civil.Minute;
  Parts.Sec := Civil.Second;
end;

function DTToUnixDate(Parts: DateTime): LongInt;
var
  Civil: TCivilTime;
begin
  Civil.Year := Parts.Year;
  Civil.Month := Parts.Month;
  Civil.Day := Parts.Day;
  Civil.Hour := Parts.Hour;
  Civil.Minute := Parts.Min;
  Civil.Second := Parts.Sec;
  Result := LongInt(nest_os_unix_time(Civil));
end;

{ ---- Files ---- }

function nest_os_path_of(var F): PChar; external;

function PackedTime(const Status: TFileStatus): LongInt;
var
  Parts: DateTime;
begin
  UnixDateToDT(LongInt(Status.Time), Parts);
  PackTime(Parts, Result);
end;

procedure FindClose(var Search: SearchRec);
begin
  nest_os_find_close(Search.FindHandle);
  Search.FindHandle := nil;
end;

{ Turbo Pascal has no FindClose, so a search closes itself at its end. }
procedure FindNext(var Search: SearchRec);
var
  Name: PChar;
  Status: TFileStatus;
begin
  Name := nest_os_find_next(Search.FindHandle, Status);
  if Name = nil then
  begin
    FindClose(Search);
    DosError := NoMoreFiles;
    Exit;
  end;
  Search.Name := StrPas(Name);
  Search.Attr := Status.Attributes and (Directory or ReadOnly);
  Search.Time := PackedTime(Status);
  Search.Size := LongInt(Status.Size);
  Search.Mode := Status.Mode;
  DosError := 0;
end;

procedure FindFirst(const Pattern: string; Attributes: Word; var Search: SearchRec);
begin
  Search.FindHandle := nest_os_find_open(PChar(Pattern), Attributes or Hidden or SysFile);
  FindNext(Search);
end;

procedure GetFAttr(var F; var Attributes: Word);
var
  Status: TFileStatus;
begin
  Attributes := 0;
  DosError := PathNotFound;
  if not nest_os_status(nest_os_path_of(F), Status) then
    Exit;
  Attributes := Status.Attributes and (Directory or ReadOnly or Hidden);
  DosError := 0;
end;

procedure GetFTime(var F; var Time: LongInt);
var
  Status: TFileStatus;
begin
  Time := 0;
  DosError := FileNotFound;
  if not nest_os_status(nest_os_path_of(F), Status) then
    Exit;
  Time := PackedTime(Status);
  DosError := 0;
end;

procedure SetFTime(var F; Time: LongInt);
var
  Parts: DateTime;
begin
  UnpackTime(Time, Parts);
  DosError := PathNotFound * Ord(not nest_os_set_time(nest_os_path_of(F), DTToUnixDate(Parts)));
end;

procedure FSplit(Path: PathStr; var Folder: DirStr; var Name: NameStr; var Extension: ExtStr);
var
  Dot: SizeInt;
begin
  Folder := Copy(Path, 1, LastSlash(Path));
  Delete(Path, 1, Length(Folder));
  Dot := Length(Path);
  while (Dot > 0) and (Path[Dot] <> '.') do
    Dec(Dot);
  if (Dot = 0) or (Path = '.') or (Path = '..') then
    Dot := Length(Path) + 1;
  Name := Copy(Path, 1, Dot - 1);
  Extension := Copy(Path, Dot, Length(Path));
end;

function FExpand(const Path: string): PathStr;
begin
  Result := AbsolutePath(Path);
end;

function FSearch(const Name, Folders: string): PathStr;
begin
  Result := SearchFolders(Name, Folders);
end;

function DiskFree(Drive: Byte): Int64;
begin
  Result := nest_os_disk_space(True);
end;

function DiskSize(Drive: Byte): Int64;
begin
  Result := nest_os_disk_space(False);
end;

{ ---- The process ---- }

function GetEnv(const Name: string): ShortString;
begin
  Result := string(c_getenv(PChar(Name)));
end;

function EnvCount: LongInt;
begin
  Result := EnvironmentSize;
end;

function EnvStr(Index: LongInt): ShortString;
begin
  Result := string(nest_os_environment(Index));
end;

procedure Exec(const Path, CommandLine: string);
const
  NotStarted = 127;
var
  Status: LongInt;
begin
  Status := RunProgram(Path, SplitCommandLine(CommandLine));
  DosError := 0;
  if Status < 0 then
  begin
    DosError := ExecFailed;
    Status := NotStarted;
  end;
  LastExitCode := Status;
end;

function DosExitCode: Word;
begin
  Result := LastExitCode;
end;

{ Programs call this around Exec. There are no interrupt vectors to exchange. }
procedure SwapVectors;
begin
end;

end.
