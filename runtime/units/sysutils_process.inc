{ The environment, other programs, and waiting. }

procedure nest_os_sleep(Milliseconds: Cardinal); external;
function c_strerror(Code: LongInt): PChar; cdecl; external name 'strerror';

procedure RaiseOSError(const Message: string; Code: Integer);
var
  Made: EOSError;
begin
  Made := EOSError.Create(Message);
  Made.ErrorCode := Code;
  raise Made;
end;

procedure Sleep(Milliseconds: Cardinal);
begin
  nest_os_sleep(Milliseconds);
end;

function GetTickCount64: QWord;
begin
  Result := nest_os_ticks;
end;

function GetTickCount: Cardinal;
begin
  Result := nest_os_ticks and $FFFFFFFF;
end;

procedure Beep;
begin
  Write(#7);
  Flush(Output);
end;

function GetLastOSError: Integer;
begin
  Result := nest_os_error;
end;

function SysErrorMessage(Code: Integer): string;
begin
  Result := StrPas(c_strerror(Code));
end;

function GetEnvironmentVariable(const Name: string): string;
begin
  Result := StrPas(c_getenv(PChar(Name)));
end;

function GetEnvironmentVariableCount: Integer;
begin
  Result := EnvironmentSize;
end;

function GetEnvironmentString(Index: Integer): string;
begin
  Result := StrPas(nest_os_environment(Index));
end;

function ApplicationName: string;
begin
  Result := ChangeFileExt(ExtractFileName(ParamStr(0)), '');
end;

function GetUserDir: string;
begin
  Result := IncludeTrailingPathDelimiter(GetEnvironmentVariable('HOME'));
end;

function GetTempDir(Global: Boolean = False): string;
const
  Variables: array[1..3] of string = ('TEMP', 'TMP', 'TMPDIR');
var
  Name: string;
begin
  for Name in Variables do
    if GetEnvironmentVariable(Name) <> '' then
      Exit(IncludeTrailingPathDelimiter(GetEnvironmentVariable(Name)));
  Result := '/tmp/';
end;

function ExecuteProcess(const Path: string; const Arguments: array of string): Integer;
begin
  Result := RunProgram(Path, Arguments);
  if Result < 0 then
    RaiseOSError('Failed to execute "' + Path + '", error code: 127', 127);
end;

function ExecuteProcess(const Path, CommandLine: string): Integer;
begin
  Result := ExecuteProcess(Path, SplitCommandLine(CommandLine));
end;
