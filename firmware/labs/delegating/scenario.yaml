title: { en: Delegating to a worker, es: Delegar en un trabajador }
about:
  en: Press job, then click. The LED answers at once while the worker does the job, and freezes while the handler does it.
  es: Pulsa job y después click. El LED responde al instante si la tarea la hace el trabajador, y se congela si la hace el manejador.
topic: course
firmware: main.ts
timing: ideal
params: { doneBy: worker, jobMs: 3000 }
controls:
  doneBy: { label: { en: Done by, es: La hace }, options: [worker, handler] }
  jobMs: { label: { en: Job, es: Tarea }, unit: ms, min: 100, max: 5000, step: 100 }
duration: 6s
devices:
  job: { type: button, pin: D2, bounce: 0ms }
  click: { type: button, pin: D3, bounce: 0ms }
  clickLed: { type: led, pin: D11, color: green }
timeline:
  - { at: 0ms, press: job }
  - { at: 500ms, press: click, every: 1s, count: 3 }
expect:
  events.click.handled: 3
expectWhen:
  - params: { doneBy: worker, jobMs: 3000 }
    expect:
      marks: { contains: [click, click, click, job 1 done] }
      marks.3.atMs: 3000
  - params: { doneBy: worker }
    expect:
      events.click.waitMs.max: 0
  - params: { doneBy: handler, jobMs: 3000 }
    expect:
      events.click.waitMs.max: 2500
