# The delays and the presses differ from those that students see, so outputs played back by the clock
# earn nothing. Each change may come 20 ms early or late, as the handout says. `for: 1ms` allows a
# program that turns all its outputs off before it turns some on.
version: 1
seeds: 1 # Nothing here is random.
scenarios:
  - title:
      en: It arms after the exit delay, and ignores the door meanwhile
      es: Se arma tras el tiempo de salida, y mientras tanto ignora la puerta
    weight: 2
    set: &burglary
      params: &delays { exitMs: 400, entryMs: 300, sirenMs: 500 }
      duration: 1800ms
      timeline:
        - { at: 100ms, press: key }
        - { at: 300ms, press: door }
        - { at: 650ms, press: door }
        - { at: 1600ms, press: door }
    expect: {} # Only the entry's own checks count, and not those of scenario.yaml.
    checks:
      startsOff: { at: 50ms, is: &off [not warning, not armed, not siren] }
      exitDelay:
        { always: &leaving [warning, not armed, not siren], from: 120ms, to: 480ms, for: 1ms }
      thenArmed:
        { always: &armed [armed, not warning, not siren], from: 520ms, to: 650ms, for: 1ms }
    hint:
      en: Leaving lasts exitMs, whatever its value, and the door does nothing in that state.
      es: La salida dura exitMs, valga lo que valga, y en ese estado la puerta no hace nada.

  - title:
      en: The door starts the entry delay, and then the siren
      es: La puerta inicia el tiempo de entrada, y después suena la sirena
    weight: 2
    set: *burglary
    expect: {}
    checks:
      entryDelay:
        { always: &entering [armed, warning, not siren], from: 670ms, to: 930ms, for: 1ms }
      thenRings: { at: 970ms, is: &ringing [armed, siren, not warning] }
    hint:
      en: Start a timer of entryMs as you enter the state. See step 2.
      es: Arranca un temporizador de entryMs al entrar en el estado. Repasa el paso 2.

  - title:
      en: The siren stops by itself, and the alarm is still armed
      es: La sirena se para sola, y la alarma sigue armada
    weight: 1
    set: *burglary
    expect: {}
    checks:
      sirenTime: { always: *ringing, from: 970ms, to: 1430ms, for: 1ms }
      armedAgain: { always: *armed, from: 1470ms, to: 1600ms, for: 1ms }
      nextBurglar: { at: 1620ms, is: *entering }
    hint:
      en: After sirenMs the alarm goes back to armed, not to off.
      es: Pasado sirenMs, la alarma vuelve a estar armada, no apagada.

  - title:
      en: The key turns it off at once, in every state
      es: La llave la apaga enseguida, en cualquier estado
    weight: 2
    set:
      params: { exitMs: 200, entryMs: 200, sirenMs: 300 }
      duration: 2500ms
      timeline:
        - { at: 50ms, press: key, every: 100ms, count: 2 } # While leaving.
        - { at: 350ms, press: key, every: 300ms, count: 2 } # While armed.
        - { at: 800ms, press: key, every: 400ms, count: 2 } # While entering.
        - { at: 1100ms, press: door }
        - { at: 1450ms, press: key, every: 600ms, count: 2 } # While ringing.
        - { at: 1750ms, press: door }
    expect:
      devices.siren.activations: { min: 1 }
    checks:
      whileLeaving: { always: *off, from: 170ms, to: 350ms, for: 1ms }
      whileArmed: { always: *off, from: 670ms, to: 800ms, for: 1ms }
      whileEntering: { always: *off, from: 1220ms, to: 1450ms, for: 1ms }
      whileRinging: { always: *off, from: 2070ms, for: 1ms }
    hint:
      en: While a handler waits in hal.delay, the key's event waits too. See step 1.
      es: Mientras un manejador espera en hal.delay, el evento de la llave también espera. Repasa el paso 1.

  - title:
      en: Opening the door again gains no time
      es: Volver a abrir la puerta no da más tiempo
    weight: 1
    set:
      params: *delays
      duration: 1500ms
      timeline:
        - { at: 100ms, press: key }
        - { at: 600ms, press: door, every: 200ms, count: 3 }
    expect: {}
    checks:
      ringsOnTime: { always: *ringing, from: 920ms, to: 1380ms, for: 1ms }
      stopsOnTime: { at: 1420ms, is: *armed }
    hint:
      en: The door matters in only one state.
      es: La puerta solo importa en un estado.

  - title:
      en: Arming it again gives the whole exit delay
      es: Al armarla de nuevo se tiene todo el tiempo de salida
    weight: 2
    set:
      params: *delays
      duration: 900ms
      timeline:
        - { at: 100ms, press: key, every: 150ms, count: 3 }
    expect: {}
    checks:
      wholeDelay: { always: *leaving, from: 420ms, to: 780ms, for: 1ms }
      armedAfterIt: { at: 820ms, is: *armed }
    hint:
      en: What becomes of the timer of a state that you leave early? See step 3.
      es: ¿Qué pasa con el temporizador de un estado del que sales antes de tiempo? Repasa el paso 3.
