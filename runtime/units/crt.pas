{ The text screen and keyboard of Turbo Pascal. The work is done in runtime/library. }
unit crt;

{$mode objfpc}{$H+}

interface

const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
  DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13;
  Yellow = 14; White = 15;
  Blink = 128;

  BW40 = 0; CO40 = 1; BW80 = 2; CO80 = 3; Mono = 7; Font8x8 = 256;
  C40 = CO40; C80 = CO80;

type
  TCrtCoord = 1..255;

var
  TextAttr: Byte; external name 'nest_crt_attribute';
  ScreenWidth: LongInt; external name 'nest_crt_width';
  ScreenHeight: LongInt; external name 'nest_crt_height';
  WindMin: Word; external name 'nest_crt_window_min';
  WindMax: Word; external name 'nest_crt_window_max';
  WindMinX: LongInt; external name 'nest_crt_left';
  WindMinY: LongInt; external name 'nest_crt_top';
  WindMaxX: LongInt; external name 'nest_crt_right';
  WindMaxY: LongInt; external name 'nest_crt_bottom';
  LastMode: Word = CO80;
  { Programs set these for a PC's video card and BIOS. They mean nothing to a terminal. }
  CheckBreak, CheckEOF, CheckSnow, DirectVideo: Boolean;

function KeyPressed: Boolean; external name 'nest_crt_key_pressed';
function ReadKey: Char; external name 'nest_crt_read_key';

{ A place outside the window, or a window outside the screen, is ignored. }
procedure GotoXY(X, Y: LongInt); external name 'nest_crt_go_to';
procedure Window(Left, Top, Right, Bottom: LongInt); external name 'nest_crt_window';
function WhereX: LongInt; external name 'nest_crt_where_x';
function WhereY: LongInt; external name 'nest_crt_where_y';
procedure ClrScr; external name 'nest_crt_clear_screen';
procedure ClrEol; external name 'nest_crt_clear_line';
procedure InsLine;
procedure DelLine;
procedure TextMode(Mode: Word);
procedure CursorOff;
procedure CursorOn;
procedure CursorBig;

procedure TextColor(Color: LongInt);
procedure TextBackground(Color: LongInt);
procedure HighVideo;
procedure LowVideo;
procedure NormVideo;

procedure Delay(Milliseconds: Cardinal); external name 'nest_crt_delay';
procedure Sound(Hertz: Cardinal); external name 'nest_crt_sound';
procedure NoSound;
procedure AssignCrt(var F: Text);

implementation

const
  Bright = $08;
  BackgroundBits = $70;

procedure nest_crt_open; external;
procedure nest_crt_shift_lines(Down: Boolean); external;
procedure nest_crt_set_cursor(Shape: LongInt); external;

procedure InsLine;
begin
  nest_crt_shift_lines(True);
end;

procedure DelLine;
begin
  nest_crt_shift_lines(False);
end;

{ A terminal has one mode, so this only starts afresh. }
procedure TextMode(Mode: Word);
begin
  LastMode := Mode;
  NormVideo;
  Window(1, 1, ScreenWidth, ScreenHeight);
  ClrScr;
end;

procedure CursorOff;
begin
  nest_crt_set_cursor(0);
end;

procedure CursorOn;
begin
  nest_crt_set_cursor(1);
end;

procedure CursorBig;
begin
  nest_crt_set_cursor(2);
end;

procedure TextColor(Color: LongInt);
begin
  TextAttr := (TextAttr and BackgroundBits) or (Color and White);
  if Color and $FF > White then
    TextAttr := TextAttr or Blink;
end;

procedure TextBackground(Color: LongInt);
begin
  TextAttr := (TextAttr and (Blink or White)) or ((Color and LightGray) shl 4);
end;

procedure HighVideo;
begin
  TextAttr := TextAttr or Bright;
end;

procedure LowVideo;
begin
  TextAttr := TextAttr and ($FF - Bright);
end;

procedure NormVideo;
begin
  TextAttr := LightGray;
end;

procedure NoSound;
begin
  Sound(0);
end;

procedure AssignCrt(var F: Text);
begin
  Assign(F, '');
end;

initialization
  nest_crt_open;
end.
