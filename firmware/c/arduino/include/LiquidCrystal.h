// LiquidCrystal: a character LCD with an HD44780 controller.
#ifndef IRQLAB_LIQUID_CRYSTAL_H
#define IRQLAB_LIQUID_CRYSTAL_H

#include <Arduino.h>

#define LCD_5x8DOTS 0
#define LCD_5x10DOTS 4

// So that a sketch can link a class of its own with this name.
inline namespace arduino_libraries {

class LiquidCrystal : public Print {
 public:
  LiquidCrystal(uint8_t rs, uint8_t enable, uint8_t d4, uint8_t d5, uint8_t d6, uint8_t d7);
  LiquidCrystal(uint8_t rs, uint8_t rw, uint8_t enable, uint8_t d4, uint8_t d5, uint8_t d6, uint8_t d7);
  // The `lcd` device has only four data pins, so with eight the first four are left unused.
  LiquidCrystal(uint8_t rs, uint8_t enable, uint8_t, uint8_t, uint8_t, uint8_t, uint8_t d4, uint8_t d5,
                uint8_t d6, uint8_t d7)
      : LiquidCrystal(rs, enable, d4, d5, d6, d7) {}
  LiquidCrystal(uint8_t rs, uint8_t rw, uint8_t enable, uint8_t, uint8_t, uint8_t, uint8_t, uint8_t d4,
                uint8_t d5, uint8_t d6, uint8_t d7)
      : LiquidCrystal(rs, rw, enable, d4, d5, d6, d7) {}

  /** Takes about 60 ms. Without it, the display has one row of 16. */
  ARDUINO_CALL void begin(uint8_t columns, uint8_t rows, uint8_t font = LCD_5x8DOTS);
  /** Takes 2 ms, as home() does. */
  ARDUINO_CALL void clear();
  ARDUINO_CALL void home();
  /** Both count from 0. */
  ARDUINO_CALL void setCursor(uint8_t column, uint8_t row);

  void display();
  void noDisplay();
  void cursor();
  void noCursor();
  void blink();
  void noBlink();
  void scrollDisplayLeft();
  void scrollDisplayRight();
  void leftToRight();
  void rightToLeft();
  void autoscroll();
  void noAutoscroll();

  /** Draws character 0 to 7 from 8 rows of 5 bits. Call setCursor() or clear() after it. */
  ARDUINO_CALL void createChar(uint8_t code, const uint8_t *rows);
  ARDUINO_CALL void command(uint8_t instruction);
  ARDUINO_CALL size_t write(uint8_t character) override;
  using Print::write;

 private:
  void send(uint8_t value, bool isCharacter);
  void sendNibble(uint8_t nibble);
  void change(uint8_t &instruction, uint8_t flag, bool isOn);

  uint8_t rs, rw, enable, data[4];
  uint8_t columns = 16, rows = 1;
  bool hasBegun = false;
  /** The last of each of these two instructions. The controller cannot be read. */
  uint8_t displayControl, entryMode;
};

}

#endif
