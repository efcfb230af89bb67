// Each line that arrives is read by other calls of Stream. What they leave of it is shown after them.
#define SHOW(...) (Serial.print(__VA_ARGS__), Serial.print('|'))

int line = 0;

void setup() {
  Serial.begin(115200);
  SHOW(Serial.availableForWrite()); SHOW(Serial.read()); SHOW(Serial.peek()); SHOW(Serial.getTimeout());
  Serial.setTimeout(10);
}

void loop() {}

void serialEvent() {
  char bytes[8] = "";
  delay(10);
  switch (line++) {
    case 0: for (int i = 0; i < 7; i++) SHOW(Serial.parseInt()); break;
    case 1: for (int i = 0; i < 8; i++) SHOW(Serial.parseFloat(), 7); break;
    case 2:
      SHOW(Serial.parseInt(SKIP_NONE)); SHOW(Serial.parseInt(SKIP_WHITESPACE, ','));
      SHOW(Serial.parseInt(SKIP_WHITESPACE)); SHOW(Serial.parseFloat(SKIP_ALL, '_'));
      break;
    case 3: SHOW(Serial.find("aab")); SHOW(Serial.findUntil("key", "end")); SHOW(Serial.find('=')); SHOW(Serial.find("")); break;
    case 4:
      SHOW(Serial.readBytes(bytes, 2)); SHOW(Serial.readBytesUntil(';', bytes, 7)); SHOW(bytes);
      SHOW(Serial.readBytesUntil(';', bytes, 3)); SHOW(Serial.readStringUntil(','));
      break;
    case 5: SHOW(Serial.find("absent")); break;
  }
  Serial.println(Serial.readString());
}
