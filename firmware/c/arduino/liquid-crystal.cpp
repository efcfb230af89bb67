// The instructions and the waits are those of the HD44780's data sheet.
#include <LiquidCrystal.h>

#include "core.h"

namespace {

enum : uint8_t {
  CLEAR = 0x01,
  HOME = 0x02,
  ENTRY_MODE = 0x04, MOVES_RIGHT = 0x02, SCROLLS = 0x01,
  DISPLAY_CONTROL = 0x08, DISPLAY_ON = 0x04, CURSOR_ON = 0x02, BLINK_ON = 0x01,
  SCROLL_LEFT = 0x18, SCROLL_RIGHT = 0x1c,
  FUNCTION_SET = 0x20, TWO_LINES = 0x08,
  SET_CGRAM_ADDRESS = 0x40,
  SET_DDRAM_ADDRESS = 0x80, SECOND_LINE = 0x40,
};

const uint8_t NOT_WIRED = 255;
/** The controller needs 37 µs and 1.52 ms. These leave room for one with a slow oscillator. */
const unsigned NIBBLE_US = 100, CLEAR_US = 2000;

}

LiquidCrystal::LiquidCrystal(uint8_t rs, uint8_t enable, uint8_t d4, uint8_t d5, uint8_t d6, uint8_t d7)
    : LiquidCrystal(rs, NOT_WIRED, enable, d4, d5, d6, d7) {}

LiquidCrystal::LiquidCrystal(uint8_t rs, uint8_t rw, uint8_t enable, uint8_t d4, uint8_t d5, uint8_t d6, uint8_t d7)
    : rs(rs), rw(rw), enable(enable), data{d4, d5, d6, d7},
      displayControl(DISPLAY_CONTROL | DISPLAY_ON), entryMode(ENTRY_MODE | MOVES_RIGHT) {}

void LiquidCrystal::begin(uint8_t newColumns, uint8_t newRows, uint8_t font) {
  columns = newColumns;
  rows = constrain(newRows, 1, 4);
  hasBegun = true;
  const uint8_t outputs[] = {rs, rw, enable, data[0], data[1], data[2], data[3]};
  for (uint8_t pin : outputs) {
    if (pin == NOT_WIRED) continue;
    pinMode(pin, OUTPUT);
    digitalWrite(pin, LOW);
  }
  // Not delay(), which needs interrupts.
  hal_busy(50);
  // Three times "8 bits" and then "4 bits" works from any state, even from half a byte.
  for (int sent = 0; sent < 3; sent++) {
    sendNibble(3);
    delayMicroseconds(sent < 2 ? 4500 : 150);
  }
  sendNibble(2);
  command(FUNCTION_SET | (rows > 1 ? TWO_LINES : font & LCD_5x10DOTS));
  command(displayControl = DISPLAY_CONTROL | DISPLAY_ON);
  clear();
  command(entryMode = ENTRY_MODE | MOVES_RIGHT);
}

void LiquidCrystal::clear() {
  command(CLEAR);
  delayMicroseconds(CLEAR_US);
}

void LiquidCrystal::home() {
  command(HOME);
  delayMicroseconds(CLEAR_US);
}

void LiquidCrystal::setCursor(uint8_t column, uint8_t row) {
  row = min(row, rows - 1);
  // Rows 2 and 3 carry on the controller's two lines.
  command(SET_DDRAM_ADDRESS | (row % 2 * SECOND_LINE + row / 2 * columns + column));
}

void LiquidCrystal::display() { change(displayControl, DISPLAY_ON, true); }
void LiquidCrystal::noDisplay() { change(displayControl, DISPLAY_ON, false); }
void LiquidCrystal::cursor() { change(displayControl, CURSOR_ON, true); }
void LiquidCrystal::noCursor() { change(displayControl, CURSOR_ON, false); }
void LiquidCrystal::blink() { change(displayControl, BLINK_ON, true); }
void LiquidCrystal::noBlink() { change(displayControl, BLINK_ON, false); }
void LiquidCrystal::scrollDisplayLeft() { command(SCROLL_LEFT); }
void LiquidCrystal::scrollDisplayRight() { command(SCROLL_RIGHT); }
void LiquidCrystal::leftToRight() { change(entryMode, MOVES_RIGHT, true); }
void LiquidCrystal::rightToLeft() { change(entryMode, MOVES_RIGHT, false); }
void LiquidCrystal::autoscroll() { change(entryMode, SCROLLS, true); }
void LiquidCrystal::noAutoscroll() { change(entryMode, SCROLLS, false); }

void LiquidCrystal::createChar(uint8_t code, const uint8_t *dots) {
  command(SET_CGRAM_ADDRESS | code % 8 * 8);
  for (int row = 0; row < 8; row++) write(dots[row]);
}

void LiquidCrystal::command(uint8_t instruction) { send(instruction, false); }

size_t LiquidCrystal::write(uint8_t character) {
  send(character, true);
  return 1;
}

void LiquidCrystal::change(uint8_t &instruction, uint8_t flag, bool isOn) {
  if (!hasBegun) begin(columns, rows);
  command(instruction = isOn ? instruction | flag : instruction & ~flag);
}

void LiquidCrystal::send(uint8_t value, bool isCharacter) {
  if (!hasBegun) begin(columns, rows);
  digitalWrite(rs, isCharacter);
  sendNibble(value >> 4);
  sendNibble(value);
}

void LiquidCrystal::sendNibble(uint8_t nibble) {
  for (int line = 0; line < 4; line++) digitalWrite(data[line], bitRead(nibble, line));
  digitalWrite(enable, HIGH);
  digitalWrite(enable, LOW);
  delayMicroseconds(NIBBLE_US);
}
