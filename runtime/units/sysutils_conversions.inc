{ Integers and Booleans as text, and text as numbers. }

procedure ConvertError(const Message: string);
begin
  raise EConvertError.Create(Message);
end;

procedure RejectText(const S, Complaint: string);
begin
  ConvertError('"' + S + '" is ' + Complaint);
end;

function nest_integer_text(Value: Int64): string; external;
function nest_unsigned_text(Value: QWord; Hexadecimal: Boolean; Digits: Integer): string; external;

function IntToStr(Value: LongInt): string;
begin
  Result := nest_integer_text(Value);
end;

function IntToStr(Value: Int64): string;
begin
  Result := nest_integer_text(Value);
end;

function IntToStr(Value: QWord): string;
begin
  Result := nest_unsigned_text(Value, False, 0);
end;

function UIntToStr(Value: QWord): string;
begin
  Result := IntToStr(Value);
end;

function IntToHex(Value: QWord; Digits: Integer): string;
begin
  Result := nest_unsigned_text(Value, True, Digits);
end;

function IntToHex(Value: Int64; Digits: Integer): string;
begin
  Result := IntToHex(QWord(Value), Digits);
end;

function IntToHex(Value: LongInt; Digits: Integer): string;
begin
  Result := IntToHex(QWord(Cardinal(Value)), Digits);
end;

function IntToHex(Value: Byte): string;
begin
  Result := IntToHex(QWord(Value), 2);
end;

function IntToHex(Value: ShortInt): string;
begin
  Result := IntToHex(QWord(Byte(Value)), 2);
end;

function IntToHex(Value: Word): string;
begin
  Result := IntToHex(QWord(Value), 4);
end;

function IntToHex(Value: SmallInt): string;
begin
  Result := IntToHex(QWord(Word(Value)), 4);
end;

function IntToHex(Value: Cardinal): string;
begin
  Result := IntToHex(QWord(Value), 8);
end;

function IntToHex(Value: LongInt): string;
begin
  Result := IntToHex(QWord(Cardinal(Value)), 8);
end;

function IntToHex(Value: QWord): string;
begin
  Result := IntToHex(Value, 16);
end;

function IntToHex(Value: Int64): string;
begin
  Result := IntToHex(QWord(Value), 16);
end;

{ Val keeps the low bits of a number that does not fit, and so do these. }
{$push}{$R-}

function TryStrToInt(const S: string; out Value: LongInt): Boolean;
var
  Code: Integer;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

function TryStrToInt64(const S: string; out Value: Int64): Boolean;
var
  Code: Integer;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

function TryStrToDWord(const S: string; out Value: Cardinal): Boolean;
var
  Code: Integer;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

function TryStrToQWord(const S: string; out Value: QWord): Boolean;
var
  Code: Integer;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

{$pop}

function StrToInt(const S: string): LongInt;
begin
  if not TryStrToInt(S, Result) then
    RejectText(S, 'an invalid integer');
end;

function StrToIntDef(const S: string; Default: LongInt): LongInt;
begin
  if not TryStrToInt(S, Result) then
    Result := Default;
end;

function StrToInt64(const S: string): Int64;
begin
  if not TryStrToInt64(S, Result) then
    RejectText(S, 'an invalid integer');
end;

function StrToInt64Def(const S: string; Default: Int64): Int64;
begin
  if not TryStrToInt64(S, Result) then
    Result := Default;
end;

function StrToDWord(const S: string): Cardinal;
begin
  if not TryStrToDWord(S, Result) then
    RejectText(S, 'an invalid integer');
end;

function StrToDWordDef(const S: string; Default: Cardinal): Cardinal;
begin
  if not TryStrToDWord(S, Result) then
    Result := Default;
end;

function StrToQWord(const S: string): QWord;
begin
  if not TryStrToQWord(S, Result) then
    RejectText(S, 'an invalid integer');
end;

function StrToQWordDef(const S: string; Default: QWord): QWord;
begin
  if not TryStrToQWord(S, Result) then
    Result := Default;
end;

function StrToUInt64(const S: string): QWord;
begin
  Result := StrToQWord(S);
end;

function TryStrToUInt64(const S: string; out Value: QWord): Boolean;
begin
  Result := TryStrToQWord(S, Value);
end;

function TryStrToFloat(const S: string; out Value: Extended;
  const Settings: TFormatSettings): Boolean;
var
  Plain: string;
  Code: Integer;
begin
  Value := 0;
  if (Settings.ThousandSeparator <> Settings.DecimalSeparator) and
    (Pos(Settings.ThousandSeparator, S) > 0) then
    Exit(False);
  if (Settings.DecimalSeparator <> '.') and (Pos('.', S) > 0) then
    Exit(False);
  Plain := Trim(S);
  if Settings.DecimalSeparator <> '.' then
    Plain := StringReplace(Plain, Settings.DecimalSeparator, '.', []);
  Val(Plain, Value, Code);
  Result := (Code = 0) and (Plain <> '');
end;

function TryStrToFloat(const S: string; out Value: Extended): Boolean;
begin
  Result := TryStrToFloat(S, Value, DefaultFormatSettings);
end;

function nest_math_is_finite(X: Extended): Boolean; external;

{ For a narrower type. Value is zero if the number is finite, but too large for it. }
function TryUpTo(Largest: Extended; const S: string; out Value: Extended;
  const Settings: TFormatSettings): Boolean;
begin
  Result := TryStrToFloat(S, Value, Settings) and
    not (nest_math_is_finite(Value) and (Abs(Value) > Largest));
  if not Result then
    Value := 0;
end;

{$ifdef FPC_HAS_TYPE_EXTENDED}
function TryStrToFloat(const S: string; out Value: Double;
  const Settings: TFormatSettings): Boolean;
var
  Wide: Extended;
begin
  Result := TryUpTo(1.7976931348623158e308, S, Wide, Settings);
  Value := Wide;
end;

function TryStrToFloat(const S: string; out Value: Double): Boolean;
begin
  Result := TryStrToFloat(S, Value, DefaultFormatSettings);
end;
{$endif}

function TryStrToFloat(const S: string; out Value: Single;
  const Settings: TFormatSettings): Boolean;
var
  Wide: Extended;
begin
  Result := TryUpTo(3.4028235e38, S, Wide, Settings);
  Value := Wide;
end;

function TryStrToFloat(const S: string; out Value: Single): Boolean;
begin
  Result := TryStrToFloat(S, Value, DefaultFormatSettings);
end;

function TryStrToCurr(const S: string; out Value: Currency;
  const Settings: TFormatSettings): Boolean;
var
  Wide: Extended;
begin
  Result := TryUpTo(1e15, S, Wide, Settings) and nest_math_is_finite(Wide) and
    (Abs(Wide) * 10000 < 9223372036854775808.0);
  if Result then Value := Wide else Value := 0;
end;

function TryStrToCurr(const S: string; out Value: Currency): Boolean;
begin
  Result := TryStrToCurr(S, Value, DefaultFormatSettings);
end;

function StrToFloat(const S: string; const Settings: TFormatSettings): Extended;
begin
  if not TryStrToFloat(S, Result, Settings) then
    RejectText(S, 'an invalid float');
end;

function StrToFloatDef(const S: string; Default: Extended;
  const Settings: TFormatSettings): Extended;
begin
  if not TryStrToFloat(S, Result, Settings) then
    Result := Default;
end;

function StrToFloat(const S: string): Extended;
begin
  Result := StrToFloat(S, DefaultFormatSettings);
end;

function StrToFloatDef(const S: string; Default: Extended): Extended;
begin
  Result := StrToFloatDef(S, Default, DefaultFormatSettings);
end;

function StrToCurr(const S: string): Currency;
begin
  if not TryStrToCurr(S, Result) then
    RejectText(S, 'an invalid float');
end;

function StrToCurrDef(const S: string; Default: Currency): Currency;
begin
  if not TryStrToCurr(S, Result) then
    Result := Default;
end;

function BoolToStr(Value: Boolean; const IfTrue, IfFalse: string): string;
begin
  if Value then
    Result := IfTrue
  else
    Result := IfFalse;
end;

function BoolToStr(Value: Boolean; UseWords: Boolean = False): string;
begin
  if UseWords then
    Result := BoolToStr(Value, 'True', 'False')
  else
    Result := BoolToStr(Value, '-1', '0');
end;

function TryStrToBool(const S: string; out Value: Boolean): Boolean;
var
  Number: Extended;
begin
  Value := SameText(S, 'True');
  if Value or SameText(S, 'False') then
    Exit(True);
  Result := TryStrToFloat(S, Number);
  Value := Result and (Number <> 0);
end;

function StrToBool(const S: string): Boolean;
begin
  if not TryStrToBool(S, Result) then
    RejectText(S, 'not a valid boolean.');
end;

function StrToBoolDef(const S: string; Default: Boolean): Boolean;
begin
  if not TryStrToBool(S, Result) then
    Result := Default;
end;
