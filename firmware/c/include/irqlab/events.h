// An event queue between the ISRs that post and the loop that takes. It allocates nothing.
#ifndef IRQLAB_EVENTS_H
#define IRQLAB_EVENTS_H

#include <irqlab/hal.h>
#include <irqlab/trace.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  /** An index into the queue's `types`. */
  uint16_t type;
  /** For the trace: a number that stays with the event, wherever it moves in the ring. */
  uint16_t slot;
  int32_t data;
  /** From hal_micros(), in a queue with aging. */
  uint32_t posted_at;
} event_t;

/** A row of the dispatch table. */
typedef struct {
  /** Its name in reports and scenarios. */
  const char *name;
  void (*handler)(int32_t data);
  /** Larger is more urgent. Equals leave in order of arrival. */
  int priority;
  /** Whether a post replaces the data of the newest waiting event, if that is of this type. */
  bool coalesce;
} event_type_t;

/** What a full queue does. */
typedef enum {
  /** Refuses the new event. */
  REJECT_NEWEST,
  /** Discards the oldest of the least urgent. */
  DROP_OLDEST,
  /** Keeps `source` disabled, so that a flow-controlled sender waits. */
  BACK_PRESSURE,
} event_overflow_t;

/** Every member after `type_count` may be left out. */
typedef struct {
  /** An array of `capacity` events, which must last as long as the queue. So must `types`. */
  event_t *slots;
  int capacity;
  const event_type_t *types;
  int type_count;
  /** Its name in reports. By default, "events". */
  const char *name;
  event_overflow_t overflow;
  /** For BACK_PRESSURE: the line whose ISR posts, one event each time that it runs. */
  hal_irq_t source;
  /** Each wait of this length adds 1 to an event's priority. */
  uint32_t aging_ms;
  /** After this many events in a row have left ahead of older ones, the oldest goes next. */
  int max_urgent_in_a_row;
  /** Each handler run that takes longer than this is counted as an overrun. */
  double budget_ms;
} event_queue_config_t;

typedef struct {
  /** How many events wait. With a head and a tail alone, a full ring would look like an empty one. */
  volatile int depth;
  /** The most that have waited at once. */
  volatile int peak_depth;
  /** Events that were accepted, and later discarded to make room. */
  volatile uint32_t dropped;
  /** Events that were refused. */
  volatile uint32_t rejected;

  // The rest is the queue's own.
  event_queue_config_t config;
  int head;
  bool has_priorities;
  bool source_disabled;
  int urgent_in_a_row;
  hal_trace_queue_t trace;
} event_queue_t;

/** Call it before any ISR can post. It copies `config`. */
HAL_CALL void event_queue_init(event_queue_t *queue, const event_queue_config_t *config);
/** Returns false if the event was refused. Safe from any ISR. */
HAL_CALL bool event_post(event_queue_t *queue, int type, int32_t data);
/** Moves the next event to `event`. Returns false if none was waiting. */
HAL_CALL bool event_take(event_queue_t *queue, event_t *event);
/** Removes every waiting event of that type, and returns how many there were. */
HAL_CALL int event_cancel(event_queue_t *queue, int type);

/**
 * Dispatch with no queue, for contrast: runs the type's handler at once, inside the caller.
 * From an ISR, that makes the ISR heavy.
 */
HAL_CALL void event_call(const event_queue_t *queue, int type, int32_t data);
/** Runs the next event's handler to its end. Returns false if no event was waiting. */
HAL_CALL bool event_run_once(event_queue_t *queue);
/** The event loop. It feeds the watchdog between handlers, and sleeps when there is no work. */
HAL_CALL HAL_NORETURN void event_loop(event_queue_t *queue);

#ifdef __cplusplus
}
#endif

#endif
