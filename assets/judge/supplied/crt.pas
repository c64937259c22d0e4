{ Stands in for the unit of this name, which needs a terminal and would write its codes into the answer. }
unit crt;

interface

const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
  DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13;
  Yellow = 14; White = 15;

procedure ClrScr;
procedure TextColor(color: Byte);
procedure TextBackground(color: Byte);
procedure Delay(milliseconds: Word);
function KeyPressed: Boolean;
function ReadKey: Char;

implementation

procedure ClrScr; begin end;
procedure TextColor(color: Byte); begin end;
procedure TextBackground(color: Byte); begin end;
procedure Delay(milliseconds: Word); begin end;
function KeyPressed: Boolean; begin KeyPressed := True end;
function ReadKey: Char; begin ReadKey := #13 end;

end.
