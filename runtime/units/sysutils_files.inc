{ Files and folders by name, and files by handle. }

function nest_os_open(Path: PChar; Access: LongInt; Create: Boolean): LongInt; external;
function c_access(Path: PChar; Mode: LongInt): LongInt; cdecl; external name 'access';
function c_unlink(Path: PChar): LongInt; cdecl; external name 'unlink';
function c_rename(Old, New: PChar): LongInt; cdecl; external name 'rename';
function c_mkdir(Path: PChar; Mode: Cardinal): LongInt; cdecl; external name 'mkdir';
function c_rmdir(Path: PChar): LongInt; cdecl; external name 'rmdir';
function c_chdir(Path: PChar): LongInt; cdecl; external name 'chdir';
function c_read(Handle: LongInt; Buffer: Pointer; Count: SizeInt): SizeInt; cdecl;
  external name 'read';
function c_write(Handle: LongInt; Buffer: Pointer; Count: SizeInt): SizeInt; cdecl;
  external name 'write';
function c_lseek(Handle: LongInt; Offset: Int64; Origin: LongInt): Int64; cdecl;
  external name 'lseek';
function c_ftruncate(Handle: LongInt; Size: Int64): LongInt; cdecl; external name 'ftruncate';
function c_close(Handle: LongInt): LongInt; cdecl; external name 'close';

function FileGetAttr(const Path: string): LongInt;
var
  Status: TFileStatus;
begin
  if not nest_os_status(PChar(Path), Status) then
    Exit(-1);
  Result := Status.Attributes;
end;

function FileExists(const Path: string): Boolean;
begin
  Result := IsFile(Path);
end;

function DirectoryExists(const Path: string): Boolean;
begin
  Result := (FileGetAttr(Path) >= 0) and not IsFile(Path);
end;

function FileIsReadOnly(const Path: string): Boolean;
const
  MayWrite = 2;
begin
  Result := c_access(PChar(Path), MayWrite) <> 0;
end;

function FileAge(const Path: string): LongInt;
var
  Status: TFileStatus;
begin
  if not (IsFile(Path) and nest_os_status(PChar(Path), Status)) then
    Exit(-1);
  Result := LongInt(Status.Time);
end;

function FileSetDate(const Path: string; Age: Int64): LongInt;
begin
  Result := 0;
  if not nest_os_set_time(PChar(Path), Age) then
    Result := nest_os_error;
end;

function FileSearch(const Name, Folders: string): string;
begin
  Result := SearchFolders(Name, Folders);
end;

function DeleteFile(const Path: string): Boolean;
begin
  Result := c_unlink(PChar(Path)) = 0;
end;

function RenameFile(const OldPath, NewPath: string): Boolean;
begin
  Result := c_rename(PChar(OldPath), PChar(NewPath)) = 0;
end;

function CreateDir(const Path: string): Boolean;
begin
  Result := c_mkdir(PChar(Path), &777) = 0;
end;

function RemoveDir(const Path: string): Boolean;
begin
  Result := c_rmdir(PChar(Path)) = 0;
end;

function ForceDirectories(const Path: string): Boolean;
var
  I: SizeInt;
begin
  if Path = '' then
    raise EInOutError.Create('Cannot create empty directory');
  for I := 2 to Length(Path) + 1 do
    if (I > Length(Path)) or (Path[I] = PathDelim) then
      CreateDir(Copy(Path, 1, I - 1));
  Result := DirectoryExists(Path);
end;

function GetCurrentDir: string;
begin
  Result := '';
  GetDir(0, Result);
end;

function SetCurrentDir(const Path: string): Boolean;
begin
  Result := c_chdir(PChar(Path)) = 0;
end;

function GetTempFileName(const Folder: string = ''; const Prefix: string = ''): string;
var
  Stem: string;
  Number: Integer;
begin
  Stem := IncludeTrailingPathDelimiter(BoolToStr(Folder = '', GetTempDir, Folder)) +
    BoolToStr(Prefix = '', 'TMP', Prefix);
  Number := 0;
  repeat
    Result := Stem + nest_unsigned_text(Number, False, 5) + '.tmp';
    Inc(Number);
  until FileGetAttr(Result) < 0;
end;

function DiskFree(Drive: Byte): Int64;
begin
  Result := nest_os_disk_space(True);
end;

function DiskSize(Drive: Byte): Int64;
begin
  Result := nest_os_disk_space(False);
end;

function FindNext(var Search: TSearchRec): LongInt;
var
  Name: PChar;
  Status: TFileStatus;
begin
  Name := nest_os_find_next(Search.FindHandle, Status);
  if Name = nil then
    Exit(-1);
  Search.Name := Name;
  Search.Time := LongInt(Status.Time);
  Search.Size := Status.Size;
  Search.Attr := Status.Attributes;
  Search.Mode := Status.Mode;
  Result := 0;
end;

procedure FindClose(var Search: TSearchRec);
begin
  nest_os_find_close(Search.FindHandle);
  Search.FindHandle := nil;
end;

function FindFirst(const Pattern: string; Attributes: LongInt; out Search: TSearchRec): LongInt;
begin
  Search.FindHandle := nest_os_find_open(PChar(Pattern), Attributes);
  Result := FindNext(Search);
  if Result <> 0 then
    FindClose(Search);
end;

function FileOpen(const Path: string; Mode: Integer): THandle;
begin
  Result := nest_os_open(PChar(Path), Mode and 3, False);
end;

function FileCreate(const Path: string): THandle;
begin
  Result := nest_os_open(PChar(Path), fmOpenReadWrite, True);
end;

function FileRead(Handle: THandle; out Buffer; Count: LongInt): LongInt;
begin
  Result := c_read(Handle, @Buffer, Count);
end;

function FileWrite(Handle: THandle; const Buffer; Count: LongInt): LongInt;
begin
  Result := c_write(Handle, @Buffer, Count);
end;

function FileSeek(Handle: THandle; Offset: Int64; Origin: LongInt): Int64;
begin
  Result := c_lseek(Handle, Offset, Origin);
end;

function FileTruncate(Handle: THandle; Size: Int64): Boolean;
begin
  Result := c_ftruncate(Handle, Size) = 0;
end;

procedure FileClose(Handle: THandle);
begin
  c_close(Handle);
end;
