// Each output drives an LED, whose pulses and time lit are counted.
void setup() {
  analogWrite(5, 64);
  analogWrite(6, 300);
  analogWrite(10, 1);
  analogWrite(4, 127);
  analogWrite(7, 128);
  analogWrite(9, 200);
  // The bit that was the pull-up becomes the level.
  pinMode(12, INPUT_PULLUP);
  pinMode(12, OUTPUT);
  pinMode(2, OUTPUT);
  pinMode(13, OUTPUT);
  shiftOut(13, 2, LSBFIRST, B01011001);

  tone(8, 440, 100);
  tone(3, 1000);
  delay(200);
  digitalWrite(9, LOW);
  tone(11, 0, 50);
  delay(100);
  tone(3, 5000);
  delay(100);
  noTone(3);
  tone(11, 35);
}

void loop() {}
