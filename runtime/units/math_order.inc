{ Included once for each type of number, for which TNumber stands. }

function Min(A, B: TNumber): TNumber;
begin
  if A < B then Result := A else Result := B;
end;

function Max(A, B: TNumber): TNumber;
begin
  if A > B then Result := A else Result := B;
end;

function Sign(X: TNumber): TValueSign;
begin
  Result := Ord(X > 0) - Ord(X < 0);
end;
