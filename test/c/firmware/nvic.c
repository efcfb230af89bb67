// Plays one case of test/cases/nvic.json, which it gets as params.
#include <irqlab.h>
#include <stdio.h>
#include <string.h>

static void play(const char *list) {
  char path[40], op[16], text[40];
  for (int step = 0;; step++) {
    sprintf(path, "%s.%d.0", list, step);
    if (!hal_param_text(path, op, sizeof op)) return;
    sprintf(path, "%s.%d.1", list, step);
    hal_param_text(path, text, sizeof text);
    const hal_irq_t line = IRQ_SOFT0 + text[0] - '0';
    if (strcmp(op, "mark") == 0) hal_mark(text);
    if (strcmp(op, "pend") == 0) hal_irq_pend(line);
    if (strcmp(op, "clear") == 0) hal_irq_clear(line);
    if (strcmp(op, "enable") == 0) hal_irq_enable(line);
    if (strcmp(op, "disable") == 0) hal_irq_disable(line);
    if (strcmp(op, "mask") == 0) hal_irq_mask();
    if (strcmp(op, "unmask") == 0) hal_irq_unmask();
  }
}

static const char *with(const char *format, int n, char text[static 24]) {
  snprintf(text, 24, format, n);
  return text;
}

static void serve(int n) {
  static int entries[8];
  char text[24];
  hal_mark(with("enter %d", n, text));
  if (++entries[n] <= 2) play(with("lines.%d.body", n, text));
  hal_mark(with("exit %d", n, text));
}

#define ISR(n) static void isr##n(void) { serve(n); }
ISR(0) ISR(1) ISR(2) ISR(3) ISR(4) ISR(5) ISR(6) ISR(7)
static void (*const isrs[])(void) = {isr0, isr1, isr2, isr3, isr4, isr5, isr6, isr7};

int main(void) {
  char path[24];
  for (int n = 0; hal_param_flag(with("lines.%d", n, path)); n++) {
    hal_irq_attach(IRQ_SOFT0 + n, isrs[n], hal_param_number(with("lines.%d.priority", n, path)));
    if (!hal_param_flag(with("lines.%d.enabled", n, path))) hal_irq_disable(IRQ_SOFT0 + n);
  }
  play("main");
}
