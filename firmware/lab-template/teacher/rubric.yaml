# Nothing in teacher/ reaches a student. After each change, run: irqlab verify FOLDER
title: A stair light
seeds: 1
scenarios:
  # With no "scenario" and no "expect", an entry is the lab's scenario.yaml as it stands.
  - title: A press lights the lamp at once, for one second
    weight: 4
    hint: Start a timer at the press, and switch the lamp off in its ISR.

  - title: A second press starts the second again
    weight: 3
    scenario: two-presses.yaml
    hint: What does hal.timer.once do to a timer that is already running?

  # Students never see these times, so firmware that goes by the clock alone fails here.
  - title: It works whenever the presses come
    weight: 3
    set:
      duration: 3500ms
      timeline:
        - { at: 120ms, press: button }
        - { at: 1930ms, press: button }
    hint: Every press must work, not only the first.
