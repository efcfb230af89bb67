#include <LiquidCrystal.h>
#include <Servo.h>

Servo arm;
LiquidCrystal lcd(12, 11, A0, A1, A2, A3);

void overrun() {
  int readings[3];
  for (int i = 0; i <= 3 + runs; i++) readings[i] = i; // past the end
  SHOW(readings[runs]);
}

long onlyHere(int count) {
  int started = millis(); // clock
  int far = 40000; // constant
  if (count > 50000) delay(60 * 1000); // product
  if (count); // empty
  uint32_t fits = 100000 + (UINT32_C(5) << 20) + 60L * 1000 + (int)(millis() % 1000);
  return started + far + fits + (1 << 20); // shift
}

void servo() {
  arm.attach(3);
  SHOW(arm.read());
  int wrong = 0;
  for (int angle = 0; angle <= 180; angle++) {
    arm.write(angle);
    wrong += arm.read() != angle;
  }
  SHOW(wrong);
  arm.write(300);
  SHOW(arm.readMicroseconds());
  arm.write(45);
  tone(8, 440, 50);
  analogWrite(9, 100);
  delay(400);
  arm.detach();
  SHOW(arm.attached());
}

void servoOnAnalog() { arm.attach(A4); } // no servo here

void screen() {
  byte dots[8] = {B00100};
  lcd.begin(20, 4);
  lcd.createChar(1, dots);
  lcd.print("gone");
  lcd.clear();
  lcd.print(2.5);
  lcd.write(byte(1));
  lcd.setCursor(3, 1);
  lcd.rightToLeft();
  lcd.print("abc");
  lcd.leftToRight();
  lcd.setCursor(1, 2);
  lcd.print(F("third"));
  lcd.setCursor(0, 9);
  lcd.print(255, HEX);
  lcd.scrollDisplayLeft();
  lcd.scrollDisplayRight();
}
