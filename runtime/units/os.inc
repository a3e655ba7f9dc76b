{ The operating system, for sysutils and dos: the C library, and runtime/library. }

type
  TCivilTime = record
    Year, Month, Day, Hour, Minute, Second, Millisecond, Weekday: LongInt;
  end;
  TFileStatus = record
    Size, Time: Int64;
    Attributes, Mode: LongInt;
  end;

function nest_os_ticks: QWord; external;
procedure nest_os_now(out Time: TCivilTime); external;
procedure nest_os_civil_time(Seconds: Int64; out Time: TCivilTime); external;
function nest_os_unix_time(var Time: TCivilTime): Int64; external;

function nest_os_status(Path: PChar; out Status: TFileStatus): Boolean; external;
function nest_os_set_time(Path: PChar; Seconds: Int64): Boolean; external;
function nest_os_disk_space(FreeOnly: Boolean): Int64; external;
function nest_os_find_open(Pattern: PChar; Attributes: LongInt): Pointer; external;
function nest_os_find_next(Search: Pointer; out Status: TFileStatus): PChar; external;
procedure nest_os_find_close(Search: Pointer); external;

function nest_os_error: LongInt; external;
function nest_os_environment(Index: LongInt): PChar; external;
function nest_os_run(Path: PChar; Arguments: Pointer): LongInt; external;
function c_getenv(Name: PChar): PChar; cdecl; external name 'getenv';

function EnvironmentSize: LongInt;
begin
  Result := 0;
  while nest_os_environment(Result + 1) <> nil do
    Inc(Result);
end;

type
  TWordList = array of string;

{ Splits a command line at blanks. Quotes keep a word together. }
function SplitCommandLine(const Line: string): TWordList;
var
  C, Quote: Char;
  InWord: Boolean;
begin
  Result := nil;
  Quote := #0;
  InWord := False;
  for C in Line do
    if (Quote = #0) and (C <= ' ') then
      InWord := False
    else
    begin
      if not InWord then
        SetLength(Result, Length(Result) + 1);
      InWord := True;
      if C = Quote then
        Quote := #0
      else if (Quote = #0) and (C in ['"', '''']) then
        Quote := C
      else
        Result[High(Result)] := Result[High(Result)] + C;
    end;
end;

{ Gives the exit status, or -1 if the program could not be started. }
function RunProgram(const Path: string; const Arguments: array of string): LongInt;
var
  Vector: array of PChar;
  I: SizeInt;
begin
  Vector := nil;
  SetLength(Vector, Length(Arguments) + 2);
  Vector[0] := PChar(Path);
  for I := 0 to High(Arguments) do
    Vector[I + 1] := PChar(Arguments[I]);
  Result := nest_os_run(PChar(Path), @Vector[0]);
end;

{ The position of the last slash of either kind, or 0. }
function LastSlash(const Path: string): SizeInt;
begin
  Result := Length(Path);
  while (Result > 0) and not (Path[Result] in ['/', '\']) do
    Dec(Result);
end;

{ Removes from List, and gives, what stands before the first of Separators. }
function TakeField(var List: string; const Separators: string): string;
var
  Stop: SizeInt;
begin
  Stop := 1;
  while (Stop <= Length(List)) and (Pos(List[Stop], Separators) = 0) do
    Inc(Stop);
  Result := Copy(List, 1, Stop - 1);
  Delete(List, 1, Stop);
end;

{ Resolves ~, . and .. by the text alone, so that the path need not exist. }
function AbsolutePath(Path: string): string;
var
  Part: string;
  EndsInSlash: Boolean;
begin
  EndsInSlash := LastSlash(Path) = Length(Path);
  Part := '';
  if (Path = '~') or (Copy(Path, 1, 2) = '~/') then
    Path := string(c_getenv('HOME')) + Copy(Path, 2, Length(Path))
  else if (Path = '') or not (Path[1] in ['/', '\']) then
  begin
    GetDir(0, Part);
    Path := Part + '/' + Path;
  end;
  Result := '';
  while Path <> '' do
  begin
    Part := TakeField(Path, '/\');
    if Part = '..' then
      Result := Copy(Result, 1, LastSlash(Result) - 1)
    else if (Part <> '') and (Part <> '.') then
      Result := Result + '/' + Part;
  end;
  if EndsInSlash or (Result = '') then
    Result := Result + '/';
end;

function IsFile(const Path: string): Boolean;
const
  Folder = $10;
var
  Status: TFileStatus;
begin
  Result := nest_os_status(PChar(Path), Status) and (Status.Attributes and Folder = 0);
end;

{ Looks in the current folder, then in each of Folders. }
function SearchFolders(const Name: string; Folders: string): string;
begin
  Result := Name;
  while not IsFile(Result) do
  begin
    if Folders = '' then
      Exit('');
    Result := TakeField(Folders, ':;');
    if LastSlash(Result) < Length(Result) then
      Result := Result + '/';
    Result := Result + Name;
  end;
end;
