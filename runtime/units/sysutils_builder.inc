{ TStringBuilder. }

{ Gives the position in the string, from 1. }
function PositionOf(Index, Last: SizeInt): SizeInt;
begin
  if (Index < 0) or (Index > Last) then
    raise ERangeError.Create('List index (' + IntToStr(Index) + ') out of bounds');
  Result := Index + 1;
end;

constructor TStringBuilder.Create(const Value: string = '');
begin FText := Value end;
constructor TStringBuilder.Create(Capacity: Integer);
begin end;
function TStringBuilder.GetChar(Index: Integer): Char;
begin Result := FText[PositionOf(Index, Length - 1)] end;
procedure TStringBuilder.SetChar(Index: Integer; Value: Char);
begin FText[PositionOf(Index, Length - 1)] := Value end;
function TStringBuilder.GetLength: Integer;
begin Result := System.Length(FText) end;
procedure TStringBuilder.SetLength(Value: Integer);
begin System.SetLength(FText, Value) end;
procedure TStringBuilder.Clear;
begin FText := '' end;
function TStringBuilder.ToString: string;
begin Result := FText end;

function TStringBuilder.Append(const Value: string): TStringBuilder;
begin
  FText := FText + Value;
  Result := Self;
end;

function TStringBuilder.Append(Value: Char; Count: Integer = 1): TStringBuilder;
begin
  if Count = 1 then FText := FText + Value else FText := FText + StringOfChar(Value, Count);
  Result := Self;
end;

function TStringBuilder.Append(Value: Int64): TStringBuilder;
begin Result := Append(IntToStr(Value)) end;
function TStringBuilder.Append(Value: Double): TStringBuilder;
begin Result := Append(FloatToStr(Value)) end;
function TStringBuilder.Append(Value: Boolean): TStringBuilder;
begin Result := Append(BoolToStr(Value, True)) end;
function TStringBuilder.AppendFormat(const Pattern: string;
  const Arguments: array of const): TStringBuilder;
begin Result := Append(Format(Pattern, Arguments)) end;
function TStringBuilder.AppendLine(const Value: string = ''): TStringBuilder;
begin Result := Append(Value).Append(LineEnding) end;

function TStringBuilder.Insert(Index: Integer; const Value: string): TStringBuilder;
begin
  System.Insert(Value, FText, PositionOf(Index, Length));
  Result := Self;
end;

function TStringBuilder.Remove(Index, Count: Integer): TStringBuilder;
begin
  if Count <> 0 then
    Delete(FText, PositionOf(Index, Length), PositionOf(Index + Count, Length) - 1 - Index);
  Result := Self;
end;

function TStringBuilder.Replace(const Old, New: string): TStringBuilder;
begin
  FText := StringReplace(FText, Old, New, [rfReplaceAll]);
  Result := Self;
end;
