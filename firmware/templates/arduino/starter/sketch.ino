// A button toggles a lamp: the ISR only counts the press, and loop() does the work.
const int BUTTON = 2;
const int LAMP = 13;
const unsigned long DEBOUNCE_MS = 10;
// Make this 1000, and press fast. The presses wait their turn, and none is lost.
const unsigned long WORK_MS = 2;

// The ISR changes it, so it must be volatile.
volatile byte waitingPresses = 0;
bool lit = false;

void buttonIsr() {
  static unsigned long lastEdge = 0;
  // The contacts bounce, so only an edge that follows a quiet spell is a real one.
  bool wasQuiet = millis() - lastEdge >= DEBOUNCE_MS;
  lastEdge = millis();
  if (wasQuiet && digitalRead(BUTTON) == LOW) waitingPresses++;
}

void setup() {
  Serial.begin(115200);
  pinMode(LAMP, OUTPUT);
  pinMode(BUTTON, INPUT_PULLUP);
  attachInterrupt(digitalPinToInterrupt(BUTTON), buttonIsr, CHANGE);
}

void loop() {
  if (waitingPresses == 0) return;
  // This reads and then writes. A press between the two would be lost.
  noInterrupts();
  waitingPresses--;
  interrupts();

  delay(WORK_MS);
  lit = !lit;
  digitalWrite(LAMP, lit ? HIGH : LOW);
  Serial.println(lit ? "lamp on" : "lamp off");
}
